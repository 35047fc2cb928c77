-- Walking into a spark, at any size, ends its trial.
local circuit = require "inward:lib/circuit"
local progress = require "inward:goals/progress"

-- The variant of the one in the vault.
local WALLED_IN = 1

local function why_not(spark)
    for _, way in ipairs(circuit.WAYS) do
        local next = spark:beside(way[1], way[2], way[3])
        if next and next:name() == "inward:water" then
            return "This spark is drowned, and cannot be taken until the pool has drained."
        end
    end
    for _, creature in ipairs(spark:creatures(12)) do
        if creature:kind() == "inward:soldier_ant" then
            return "The soldiers guard it still."
        end
    end
end

local function open_vault(spark)
    for z = -2, 2 do
        for x = -2, 2 do
            for y = 0, 2 do
                local wall = spark:beside(x, y, z)
                if wall:name() == "inward:adamant" or wall:name() == "inward:crack" then
                    wall:become("core:air")
                end
            end
        end
    end
end

local function take(spark, world, quietly)
    local goal = progress.goal(world)
    if not goal or not goal.trial or not world:state().built then
        return
    end
    local refusal = why_not(spark)
    if refusal and not quietly then
        world:say(refusal)
    elseif not refusal and progress.advance(world) then
        if spark:variant() == WALLED_IN then
            open_vault(spark)
        end
        spark:particles("#ffe890", 60)
        spark:become("core:air")
    end
end

return {
    enter = take,
    touch = function(spark, world)
        take(spark, world, true)
    end,
}
