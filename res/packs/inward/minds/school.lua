-- Always on the move with its own kind.
local instinct = require "inward:minds/instinct"

return {
    think = function(creature, world)
        if not instinct.flees(creature, world, 2) then
            creature:flock(4, 0.5)
        end
        return 0.6
    end,
}
