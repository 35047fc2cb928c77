-- Pins that were generated hear of a change outside only through this.
local circuit = require "inward:lib/circuit"

return {
    neighbour = function(block)
        for _, way in ipairs(circuit.WAYS) do
            for _, pin in ipairs(block:find("inward:pin", way[1], way[2], way[3])) do
                pin:wake()
            end
        end
    end,
}
