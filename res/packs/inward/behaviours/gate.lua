-- A gate hears on every side but its front, and answers there a tick later.
local circuit = require "inward:lib/circuit"

local RULES = {
    ["inward:and_gate"] = function(on, joined) return joined > 1 and on == joined end,
    ["inward:or_gate"] = function(on) return on > 0 end,
    ["inward:xor_gate"] = function(on) return on % 2 == 1 end,
    ["inward:not_gate"] = function(on) return on == 0 end,
}

return {
    neighbour = function(block)
        local on = RULES[block:name()](circuit.inputs(block))
        if on ~= circuit.is_on(block) then
            circuit.turn(block, on)
            circuit.signal(block, block:facing())
        end
    end,
}
