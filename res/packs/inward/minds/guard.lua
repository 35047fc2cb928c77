-- Goes for anyone of about its own size, and never gives up.
local instinct = require "inward:minds/instinct"

return {
    think = function(creature, world)
        local player = creature:nearest("player", 7)
        if instinct.may_hunt(player, world) and player:size() < 2 * creature:size() then
            creature:chase(player, 0.7)
            return 0.5
        end
        return instinct.idles(creature, 4, 0.3)
    end,
    touch = instinct.bite(2),
}
