-- Gives one spark, for the thing that the present goal asks for.
local progress = require "inward:goals/progress"

local SIDES = { { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 } }

return {
    neighbour = function(block, world)
        local goal, gift = progress.goal(world), block:beside(0, 1, 0)
        if block:state().spent or not (goal and goal.offering and gift and goal.offering[gift:name()]) then
            return
        end
        for _, side in ipairs(SIDES) do
            local place = gift:beside(side[1], 0, side[2])
            if place and place:free() and place:set("inward:spark") then
                local state = world:state()
                state.offered = true
                world:set_state(state)
                block:sound("chime")
                return block:set_state({ spent = true })
            end
        end
    end,
}
