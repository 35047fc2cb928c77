-- On soil, and with room above, a sapling is a tree within two minutes.
local SOILS = { ["inward:grass"] = true, ["inward:dirt"] = true, ["inward:moss"] = true,
    ["inward:dry_grass"] = true, ["inward:heath"] = true }

local function wait(block)
    local soil = block:beside(0, -1, 0)
    if soil and SOILS[soil:name()] then
        block:after(math.random(60, 120) * 60)
    end
end

local function grow(block, height)
    if not block:set("inward:wood") then
        return false
    end
    for y = 1, height - 1 do
        block:beside(0, y, 0):set("inward:wood")
    end
    for y = -2, 1 do
        for z = -2, 2 do
            for x = -2, 2 do
                local leaf = block:beside(x, height + y, z)
                if leaf and leaf:free() and x * x + z * z + (y + 1) * (y + 1) <= 5.5 then
                    leaf:set("inward:leaves")
                end
            end
        end
    end
    block:particles("#80e060", 30)
    return true
end

return {
    neighbour = wait,
    tick = function(block)
        local height = math.random(4, 6)
        for y = 1, height do
            local above = block:beside(0, y, 0)
            if not above or not above:free() then
                return wait(block)
            end
        end
        if not grow(block, height) then
            wait(block)
        end
    end,
}
