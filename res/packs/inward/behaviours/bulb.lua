-- Only a type can glow, so a lit bulb is one of its own.
local circuit = require "inward:lib/circuit"

return {
    neighbour = function(block)
        local name = circuit.inputs(block) > 0 and "inward:lit_bulb" or "inward:bulb"
        if name ~= block:name() then
            block:become(name)
        end
    end,
}
