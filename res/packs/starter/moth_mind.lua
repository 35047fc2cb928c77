-- Runs a few times a second. The moth comes to see the player, but not too near.
return {
    ---@param creature Creature
    think = function(creature)
        local player = creature:nearest("player", 12)
        if player and creature:distance(player) > 5 then
            creature:chase(player, 0.6)
        else
            creature:wander(3)
        end
    end,
}
