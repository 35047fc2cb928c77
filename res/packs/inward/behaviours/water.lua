-- Water flows from its sources, and drains when they go. A source has variant 0. Any other is how
-- far it has spread sideways, from 0 to 7, plus 256 for each block that it has fallen.
local WATER = "inward:water"
local FARTHEST, FALL = 7, 256
-- Past this it is only spray, so no flood goes on for ever.
local DEEPEST = 48 * FALL
local SIDES = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } }
local WASHED_AWAY = { ["inward:tuft"] = true, ["inward:flower"] = true }

local function is_water(block)
    return block ~= nil and block:name() == WATER
end

local function is_open(block)
    return block ~= nil and (block:free() or (WASHED_AWAY[block:name()] and not block:placed() and not block:built()))
end

-- What it gives the blocks beside it, if anything.
local function spread_from(water)
    local variant, below = water:variant(), water:beside(0, -1, 0)
    local in_a_lake = variant == 0 and is_water(below) and below:variant() == 0
    local rests = in_a_lake or not (is_open(below) or is_water(below))
    return rests and variant % FALL < FARTHEST and variant + 1 or nil
end

local function fall_from(water)
    local fallen = water:variant() - water:variant() % FALL
    return fallen < DEEPEST and fallen + FALL or nil
end

-- Of two flows, the fuller wins, and then the one that has fallen less.
local function feed(block)
    local above = block:beside(0, 1, 0)
    local best = is_water(above) and fall_from(above) or nil
    for _, side in ipairs(SIDES) do
        local next = block:beside(side[1], 0, side[2])
        local offer = is_water(next) and spread_from(next)
        if offer and (not best or offer % FALL < best % FALL or (offer % FALL == best % FALL and offer < best)) then
            best = offer
        end
    end
    return best
end

local function pour(block, variant)
    if variant and is_open(block) then
        block:set(WATER, variant)
    end
end

return {
    neighbour = function(block)
        if block:variant() ~= 0 then
            local variant = feed(block)
            if not variant then
                return block:become("core:air")
            elseif variant ~= block:variant() then
                block:become(WATER, variant)
            end
        end
        pour(block:beside(0, -1, 0), fall_from(block))
        local spread = spread_from(block)
        for _, side in ipairs(spread and SIDES or {}) do
            pour(block:beside(side[1], 0, side[2]), spread)
        end
    end,
}
