-- The flock flies for a while, and then all land together. At night they roost.
local instinct = require "inward:minds/instinct"

return {
    think = function(creature, world)
        if instinct.flees(creature, world, 3, "hunters") then
            return 0.8
        elseif world:ticks() / 60 % 40 < 28 and world:hour() > 5 and world:hour() < 19 then
            creature:flock(10)
        else
            creature:rest()
        end
        return 0.6
    end,
}
