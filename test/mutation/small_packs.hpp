// Packs that stand alone, and hide much of what they do in places that chance seldom visits.
#pragma once

#include "inward/content/catalog.hpp"
#include "support/namespaces.hpp"

namespace inward::test {

/// Interiors: rare branches, questions about ancestors and neighbours, variants and guests.
inline Pack::Files warren_files() {
    return {{"pack.toml", "id = \"warren\"\n"},
            {"worlds.toml", R"([hill]
root = "warren:hill"
[deep]
root = "warren:den"
)"},
            {"blocks.toml", R"(# The vault and the dye are never generated.
hill = { interior = "hill.lua", colour = "#60a040" }
soil = { interior = "soil.lua", colour = "#705030", hardness = 0.5 }
den = { interior = "den.lua", colour = "#403020" }
root = { interior = "root.lua", matter = "soft" }
vault = { interior = "vault.lua", glow = 0.2 }
dye = { interior = "dye.lua", tinted = true }
pool = { matter = "liquid", colour = "#3060c0", opacity = 0.5 }
flint = { colour = "#303038" }
straw = { matter = "soft" }
coin = { glow = 0.6 }
bone = {}
)"},
            {"guests.toml", R"([lost_coin]
block = "warren:coin"
host = "warren:den"
rarity = 12

[old_bone]
block = "warren:bone"
host = "warren:vault"
rarity = 900
)"},
            {"lib/dig.lua", R"(local dig = {}

-- How many of the nearest ancestors are the given block.
function dig.depth_in(chunk, block, most)
    local count = 0
    for up = 1, most do
        if chunk:ancestor(up) == block then
            count = count + 1
        end
    end
    return count
end

function dig.room(chunk, radius, floor)
    chunk:sphere(8, 8, 8, radius, "core:air")
    chunk:box(6, 8 - radius, 6, 10, 9 - radius, 10, floor, "core:air")
end

return dig
)"},
            {"hill.lua", R"(return function(chunk)
    chunk:box(0, 0, 0, 15, 9, 15, "warren:soil")
    chunk:sphere(4, 9, 11, 2.5, "warren:pool", "warren:soil")
    chunk:scatter(0.02, "warren:den", "warren:soil")
    chunk:scatter(0.01, "warren:root", "warren:soil")
    if not chunk:ancestor(1) then
        chunk:set(8, 10, 8, "warren:hill")
    end
end
)"},
            {"soil.lua", R"(local dig = require "lib/dig"

return function(chunk)
    chunk:fill("warren:soil")
    chunk:scatter(0.03, "warren:flint")
    chunk:set(chunk:random(2, 13), 5, 7, "warren:den")
    if not chunk:placed() then
        chunk:erode(8, 0, 1, 4)
    end
    if chunk:neighbour(0, 1, 0) == "warren:pool" then
        chunk:box(3, 12, 3, 5, 15, 5, "warren:root")
    end
    if dig.depth_in(chunk, "warren:soil", 6) >= 4 then
        dig.room(chunk, 3, "warren:flint")
    end
    if chunk:random() < 0.002 then
        chunk:set(2, 2, 2, "warren:hill")
    end
end
)"},
            {"den.lua", R"(local dig = require "lib/dig"

local BEDDING = {
    ["warren:hill"] = "warren:straw",
    ["warren:root"] = "warren:pool",
    ["warren:vault"] = "warren:coin",
}

return function(chunk)
    chunk:fill("warren:soil")
    dig.room(chunk, chunk:random(4, 6), BEDDING[chunk:ancestor(1) or ""] or "warren:flint")
    for _, dx in ipairs({ -1, 1 }) do
        if chunk:neighbour(dx, 0, 0) == "warren:den" then
            chunk:line(8, 7, 8, 8 + 8 * dx, 7, 8, 1.5, "core:air")
        end
    end
    if chunk:random(1, 400) == 1 then
        chunk:box(7, 12, 7, 8, 13, 8, "warren:bone")
    end
end
)"},
            {"root.lua", R"(return function(chunk)
    local thick = chunk:exposed(0, 1, 0) and 4 or 2.5
    chunk:line(8, 0, 8, 8, 15, 8, thick, "warren:root")
    if chunk:ancestor(2) == "warren:den" and chunk:neighbour(0, -1, 0) == "warren:root" then
        chunk:sphere(8, 3, 8, 5, "warren:straw", "core:air")
    end
end
)"},
            {"vault.lua", R"(local dig = require "lib/dig"

local PRIZES = { "warren:coin", "warren:flint", "warren:straw", "warren:pool", "warren:den" }

return function(chunk)
    chunk:fill("warren:flint")
    dig.room(chunk, 5, "warren:flint")
    chunk:set(8, 6, 8, PRIZES[chunk:random(1, 5)])
    if chunk:ancestor(3) == "warren:vault" then
        chunk:box(1, 1, 1, 3, 2, 3, "warren:coin")
    elseif math.random() > 0.9995 then
        chunk:fill("warren:coin", "core:air")
    end
end
)"},
            {"dye.lua", R"lua(return function(chunk)
    local shade = chunk:block():match("#(%x+)")
    chunk:sphere(8, 8, 8, 6, chunk:block())
    if shade then
        chunk:sphere(8, 8, 8, 1 + tonumber(shade, 16) % 4, "warren:pool")
    end
end
)lua"}};
}

/// A generator that its one world does not contain: rare biomes, plants, structures and
/// placings.
inline Pack::Files moor_files() {
    const std::string folder = "generators/heath.files/";
    Pack::Files files{
        {"pack.toml", "id = \"moor\"\n"},
        {"worlds.toml", "[rock]\nroot = \"moor:granite\"\n"},
        {"blocks.toml", R"(granite = { interior = "granite.lua", colour = "#909088" }
peat = { colour = "#403020" }
turf = { colour = "#508030" }
silt = {}
frost = { colour = "#f0f0ff" }
tin = { glow = 0.1 }
water = { matter = "liquid", opacity = 0.4 }
ling = { matter = "soft" }
gorse = { matter = "soft" }
orchid = { matter = "soft" }
sheep = {}
)"},
        {"guests.toml",
         "[stray]\nblock = \"moor:sheep\"\nhost = \"moor:heath_realm\"\nrarity = 30\n"},
        {"granite.lua", R"(return function(chunk)
    chunk:fill("moor:granite")
    chunk:scatter(0.05, "moor:tin")
    local land, _, y = chunk:realm()
    if land and y < 20 then
        chunk:sphere(8, 8, 8, 3, "moor:water")
    end
end
)"},
        {"generators/heath.toml", R"(caption = "Heath"
sea-level = 38
biome-parameters = 2
heightmap-inputs = [2]
wide-structs-chunks-radius = 1
full-precision = true
floor = 1
beneath = "moor:granite"
sky = "#8090a0"
)"},
        {folder + "structures.toml", "cairn = {}\ntor = { lowering = 2 }\nlode = {}\n"},
        {folder + "lodes.json", "[\n{ \"tries\": 2, \"below\": 25 }\n]\n"},
        {folder + "biomes.toml", R"(# The parameters are wetness and height.
[heath]
parameters = [{ value = 0, weight = 1 }, { value = 0, weight = 1 }]
layers = [
    { height = 1, block = "moor:turf", below-sea-level = false },
    { height = 2, block = "moor:silt" },
    { height = -1, block = "moor:granite" },
]
sea-layers = [{ height = -1, block = "moor:water" }]
plant-chance = 0.1
plants = [
    { block = "moor:ling", weight = 1 },
    { block = "moor:gorse", weight = 0.2 },
]
structure-chance = 0.0004
structures = [
    { name = "cairn", weight = 1 },
    { name = "tor", weight = 0.05 },
]

[bog]
parameters = [{ value = 1.1, weight = 1 }, { value = 0, weight = 1 }]
layers = [
    { height = 4, block = "moor:peat" },
    { height = -1, block = "moor:granite" },
]
sea-layers = [
    { height = 1, block = "moor:frost" },
    { height = -1, block = "moor:water" },
]
plant-chance = 0.002
plants = [{ block = "moor:orchid" }]

[summit]
parameters = [{ value = 0, weight = 3 }, { value = 1.7, weight = 1 }]
layers = [
    { height = 2, block = "moor:frost" },
    { height = -1, block = "moor:granite" },
    { height = 3, block = "moor:tin" },
]
structure-chance = 0.001
structures = [{ name = "tor" }]
)"},
        {folder + "script.lua",
         R"(local LODES = json.parse(file.read(__DIR__ .. "/lodes.json"))
local AIR, TIN = block.index("core:air"), block.index("moor:tin")

local function noise(x, y, width, height, seed, scale)
    local map = Heightmap(width, height)
    map.noiseSeed = SEED % 1000 + seed
    map:noise({ x, y }, scale, 2, 0.8)
    return map
end

function generate_biome_parameters(x, y, width, height)
    return noise(x, y, width, height, 1, 0.9), noise(x, y, width, height, 2, 1.3)
end

function generate_heightmap(_, _, _, _, _, inputs)
    inputs[1]:mul(0.08)
    inputs[1]:add(0.18)
    inputs[1]:min(0.26)
    return inputs[1]
end

function place_structures(x, z, _, _, heights)
    local placements = {}
    for _ = 1, LODES[1].tries do
        local at = { math.random(0, 12), math.random(3, LODES[1].below), math.random(0, 12) }
        table.insert(placements, { "lode", at, math.random(0, 3), -1 })
    end
    if x == 0 and z == 0 then
        table.insert(placements, { "cairn", { 5, heights:at(5, 5) * 256 + 1, 5 }, 0, 2 })
    end
    return placements
end

function place_structures_wide(x, z)
    if math.random() < 0.004 then
        local depth = math.random(10, 20)
        return {
            { ":line", AIR, { x, depth, z }, { x + 14, depth + 6, z + 9 }, 2 },
            { ":block", TIN, { x + 3, depth + 1, z + 2 }, 0, 1 },
        }
    end
    return {}
end
)"}};

    const Catalog blocks(
        {Pack({{"pack.toml", files.at("pack.toml")}, {"blocks.toml", "granite = {}\ntin = {}"}},
              "moor")});
    const auto add = [&](const std::string& name, Int3 size, std::string_view block) {
        const Fragment fragment(
            size, [&](Int3 at) { return at.x + at.y > size.x ? air_cell : blocks.parse(block); });
        files[folder + "fragments/" + name + ".vox"] = encode_fragment(fragment, blocks);
    };
    add("cairn", {2, 3, 2}, "moor:granite");
    add("tor", {6, 7, 4}, "moor:granite");
    add("lode", {3, 2, 2}, "moor:tin");
    return files;
}

/// Behaviours, creatures and where they are born.
inline Pack::Files fair_files() {
    return {{"pack.toml", "id = \"fair\"\n"},
            {"worlds.toml", "[green]\nroot = \"fair:tent\"\n"},
            {"blocks.toml", R"(tent = { interior = "tent.lua", colour = "#d04040" }
bell = { behaviour = "bell.lua", glow = 0.3 }
balloon = { behaviour = "balloon.lua", delay = 6, matter = "soft" }
coals = { behaviour = "coals.lua", region = 1, colour = "#402010" }
straw = {}
goat = {}
wasp = {}
)"},
            {"creatures.toml", R"([goat]
mind = "goat.lua"
size = 1.5
speed = 3
health = 6
lives_in = ["fair:tent"]
group = 3
[wasp]
mind = "wasp.lua"
moves = "fly"
size = 0.5
lifetime = 4
)"},
            {"tent.lua", R"(return function(chunk)
    chunk:box(0, 0, 0, 15, 2, 15, "fair:straw")
end
)"},
            {"bell.lua", R"(return {
    use = function(block, world)
        local rings = (block:state().rings or 0) + 1
        block:set_state({ rings = rings })
        block:sound("note", rings * 2)
        if rings == 3 then
            world:give("fair:balloon", 2)
            block:beside(0, 2, 0):spawn("fair:wasp")
        end
        block:after(20)
    end,
    tick = function(block, world)
        world:say("Dong " .. block:state().rings)
    end,
}
)"},
            {"balloon.lua", R"(return {
    neighbour = function(block)
        local above, risen = block:beside(0, 1, 0), block:state().risen or 0
        if above:name() == "fair:coals" or risen > 4 then
            block:set("core:air")
        elseif block:move_to(above) then
            above:set_state({ risen = risen + 1 })
        end
    end,
}
)"},
            {"coals.lua", R"(return {
    touch = function(_, world)
        world:player():hurt(2, "You were burnt")
    end,
    enter = function(block, world)
        world:hud("heat", "It is warm here")
        if block:beside(1, 0, 0):name() == "fair:straw" then
            block:beside(1, 0, 0):become("fair:coals", 0, 30)
        end
    end,
    leave = function(_, world)
        world:hud("heat")
    end,
}
)"},
            {"goat.lua", R"(return {
    think = function(goat)
        local wasp = goat:nearest("smaller", 5)
        if wasp then
            goat:flee(wasp, 1.5)
            return 0.5
        end
        goat:flock(6)
    end,
}
)"},
            {"wasp.lua", R"(return {
    think = function(wasp)
        local victim = wasp:nearest("larger", 8)
        if victim then
            wasp:chase(victim)
        end
    end,
    touch = function(_, _, other)
        other:hurt(1)
    end,
}
)"}};
}

}  // namespace inward::test
