-- Shows the present goal of survival, and sets its trial up.
local progress = require "inward:goals/progress"

-- Those with trees, stone and lawns.
local WORLDS = { ["inward:cosmos"] = true, ["inward:terra"] = true, ["inward:planet"] = true }

return {
    update = function(world)
        local goal, number, count = progress.goal(world)
        if not goal or not world:survival() or not WORLDS[world:name()] then
            world:hud("goal")
            return 5
        elseif goal.done and goal.done(world) and progress.advance(world) then
            return 0.1
        end
        local hint = type(goal.hint) == "function" and goal.hint(world) or goal.hint
        if world:state().offered then
            hint = "Walk into the spark beside the altar"
        elseif goal.trial and not world:state().built then
            hint = world:level() == 0 and "Walk out onto open ground" or "Press {rise} to fly back to your first size"
            if world:level() == 0 then
                progress.build_trial(world)
            end
        end
        world:hud("goal", ("%d/%d · %s"):format(number, count, hint))
        return 0.4
    end,
    goal = function(world)
        local goal, number = progress.goal(world)
        if goal and goal.trial then
            world:set_state({ goal = number })
        end
        world:say(goal and goal.trial and "The trial will be set up again near you." or "This goal has no trial.")
    end,
}
