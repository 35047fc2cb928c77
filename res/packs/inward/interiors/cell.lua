-- A living cell, round and roomy. Its wall takes the colour of what it is part of.
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local AIR = "core:air"
local tint = pigments.tint
local WALLS = {
    ["inward:plankton"] = 0x50c8d8,
    ["inward:jellyfish"] = 0xe890d8,
    ["inward:mushroom"] = 0xe8d8b8,
    ["inward:pollen"] = 0xf0c840,
    ["inward:timber"] = 0xc89858,
}

return function(chunk)
    local wall = WALLS[chunk:ancestor(1) or ""] or 0x58b848
    chunk:sculpt(2, function(shapes)
        shapes:ball(7.5, 7.5, 7.5, 7.8, tint("gel", wall)):hollow(0.4)
        rooms.pores(shapes, 7.6, tint("protein", 0xf0f8c0))
        for fold = 1, 4 do
            shapes:ring(7, 6.3 - 0.45 * fold, 7, 0.7 + 0.5 * fold, 0.2,
                tint("fibre", fold % 2 == 0 and 0x58a8f0 or 0xf090c8))
                :rough(0.2, 0.9)
        end
        geometry.all_around(14, function(dx, dy, dz, nth)
            local x, y, z = 7.5 + dx * 5.8, 7.5 + dy * 5.8, 7.5 + dz * 5.8
            if nth % 2 == 0 then
                shapes:rod(x - dz * 0.6, y, z + dx * 0.6, x + dz * 0.6, y + 0.3, z - dx * 0.6, 0.4, 0.4,
                    tint("biofilm", 0xf88838))
            else
                shapes:ball(x, y, z, 0.35, tint("gleam", 0xfff090))
            end
            shapes:rod(7.5 + dx * 2.8, 7.5 + dy * 2.8, 7.5 + dz * 2.8, x, y, z, 0.04, 0.04, tint("fibre", 0xf0ffff),
                AIR)
        end)
        shapes:mottle(0.1):sprout(0.008, 3, tint("fibre", 0xf0ffff), tint("protein", 0xf86078), tint("gel", wall))
    end)
    chunk:set(7, 7, 7, "inward:nucleus")
    geometry.all_around(6, function(dx, dy, dz)
        geometry.dot(chunk, 7.5 + dz * 4, 8 + dy * 3, 7.5 + dx * 4, "inward:chloroplast")
    end)
end
