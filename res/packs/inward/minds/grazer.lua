-- Keeps with its herd, and is shy.
local instinct = require "inward:minds/instinct"

return {
    think = function(creature, world)
        if instinct.flees(creature, world, 3.5, "hunters") then
            return 0.5
        end
        local player = creature:nearest("player", 3)
        if player and 2 * player:size() > creature:size() then
            creature:flee(player, 0.4)
            return 1
        end
        local kin = creature:nearest("kin", 16)
        if kin and creature:distance(kin) > 6 then
            creature:flock(8, 0.35)
            return 1
        end
        return instinct.idles(creature, 5, 0.7)
    end,
}
