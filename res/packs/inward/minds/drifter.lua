-- Minds nothing but a blow.
local instinct = require "inward:minds/instinct"

return {
    think = function(creature, world)
        if not (creature:wounded() and instinct.flees(creature, world, 0)) then
            creature:wander(4, 0.5)
        end
        return 1 + math.random()
    end,
}
