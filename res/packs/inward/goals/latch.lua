-- A signal lets its spark out.
local circuit = require "inward:lib/circuit"

return {
    neighbour = function(block)
        if circuit.inputs(block) > 0 then
            block:sound("chime")
            block:become("inward:spark")
        end
    end,
}
