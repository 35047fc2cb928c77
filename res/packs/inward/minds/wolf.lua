-- By night it goes for anyone who is not far larger. By day it keeps away.
local instinct = require "inward:minds/instinct"

return {
    think = function(creature, world)
        local player = creature:nearest("player", 14)
        local is_night = world:hour() > 19.5 or world:hour() < 4.5
        if is_night and instinct.may_hunt(player, world) and player:size() < 2 * creature:size()
            and creature:health() > 3 then
            creature:chase(player)
        elseif not instinct.flees(creature, world, 4, "player") then
            if creature:chasing() then
                creature:rest()
            end
            return instinct.idles(creature, 8, 0.4)
        end
        return 0.5
    end,
    touch = instinct.bite(3),
}
