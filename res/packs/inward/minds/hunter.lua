-- Runs from what is larger, and now and then goes after what is smaller. The player it hunts at any time.
local instinct = require "inward:minds/instinct"

local SECONDS_OF_A_HUNT, SECONDS_BETWEEN = 6, 40

return {
    arrive = function(creature)
        creature:set_state({ rhythm = math.random(0, SECONDS_BETWEEN) })
    end,
    think = function(creature, world)
        if instinct.flees(creature, world, 2.5) then
            return 0.5
        end
        local prey = creature:nearest("smaller", 8)
        if instinct.may_hunt(prey, world) and creature:sees(prey) then
            local hungry = (world:ticks() / 60 + (creature:state().rhythm or 0)) % SECONDS_BETWEEN < SECONDS_OF_A_HUNT
            if hungry or prey:kind() == "player" then
                creature:chase(prey)
                return 0.5
            end
        end
        if creature:chasing() then
            creature:rest()
        end
        return instinct.idles(creature, 6, 0.25)
    end,
    touch = instinct.bite(3),
}
