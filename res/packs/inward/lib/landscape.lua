-- Rock, and under an open sky hills, ponds and trees that run on into the next block of land.
local common = require "inward:lib/common"

local AIR, GRASS, STONE = "core:air", "inward:grass", "inward:stone"
local WATER_LEVEL = 5

local function shape_hills(chunk)
    for z = 0, 15 do
        for x = 0, 15 do
            local height = math.floor(1.2 + 7 * chunk:noise_at(16, 1, x, 0, z) + 2.2 * chunk:noise_at(8, 2, x, 0, z))
            chunk:box(x, height + 1, z, x, 15, z, AIR)
            if height < WATER_LEVEL and not chunk:exposed(x < 8 and -1 or 1, 0, 0)
                and not chunk:exposed(0, 0, z < 8 and -1 or 1) then
                chunk:box(x, height + 1, z, x, WATER_LEVEL, z, "inward:water")
            end
        end
    end
end

local function plant_tree(chunk, x, y, z)
    local crown = math.min(y + chunk:random(4, 5), 13)
    local foliage = chunk:random() < 0.25 and "inward:blossom" or "inward:leaves"
    chunk:sphere(x, crown, z, 2.3, foliage, AIR)
    chunk:box(x, y + 1, z, x, crown - 1, z, "inward:wood")
end

local function raise_shrine(chunk, x, y, z)
    local treasure = common.pick(chunk, {
        "inward:lamp", "inward:crystal", "inward:gold", "inward:sponge", "inward:maze", "inward:sierpinski",
    })
    chunk:set(x, y + 1, z, common.pick(chunk, { "inward:marble", "inward:brick" }))
    chunk:set(x, y + 2, z, treasure)
end

local function somewhere_on_grass(chunk, build)
    local x, z = chunk:random(2, 13), chunk:random(2, 13)
    local y = chunk:top(x, z)
    if chunk:get(x, y, z) == GRASS then
        build(chunk, x, y, z)
    end
end

local landscape = {}

-- Returns whether it lies under an open sky.
function landscape.ground(chunk)
    chunk:fill(STONE)
    chunk:noise(8, 3, 0.6, 1, "inward:slate")
    chunk:scatter(0.004, "inward:gold")
    chunk:scatter(0.003, "inward:crystal")
    common.weather(chunk, 8, -1, 7)
    local above = chunk:neighbour(0, 1, 0)
    if above == "inward:land" or above == "inward:garden" then
        common.burrow(chunk, 3.5)
        return false
    end

    shape_hills(chunk)
    chunk:coat(3, AIR, "inward:dirt")
    chunk:coat(1, AIR, GRASS, "inward:dirt")
    chunk:coat(2, "inward:water", "inward:sand")
    return true
end

function landscape.plant(chunk)
    for _ = 1, chunk:random(0, 3) do
        somewhere_on_grass(chunk, plant_tree)
    end
    somewhere_on_grass(chunk, raise_shrine)
end

return landscape
