-- A drift around a blue cave, where icicles and flakes hang.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local AIR = "core:air"
local tint = pigments.tint
local COLOURS = { { 0x4890e0, 0xa0f0ff }, { 0x8078d8, 0xffc0f0 }, { 0x30a8b8, 0xd0ffe0 } }

return function(chunk)
    local wall, glow = unpack(common.pick(chunk, COLOURS))
    rooms.rock(chunk, tint("frost", wall))
    chunk:sculpt(2, function(shapes)
        rooms.cave(shapes, "inward:flake", 0.008)
        rooms.ground(shapes, 3.3, 0.7, tint("frost", 0xf4f8ff), "inward:flake", 0.006)
        rooms.spread(chunk, 26, 1.5, 5.6, function(x, z, nth)
            shapes:rod(x, 13.6, z, x, 11.4 - nth * 0.1 - 2.5 * chunk:random(), z, 0.32, 0.02, tint("opal", 0xd8f0ff),
                AIR)
        end)
        shapes:prism(7.5, 2, 7.5, 7.5, 6, 7.5, 0.7, 0.1, tint("gleam", glow))
        shapes:mottle(0.08):sprout(0.005, 6, tint("opal", 0xe8f8ff), tint("gleam", glow))
        shapes:sprout(0.02, 5, tint("frost", wall), tint("opal", 0xd0e8ff), tint("frost", wall))
    end)
    rooms.spread(chunk, 9, 1, 4, function(x, z)
        chunk:set(x + 0.5, chunk:random(5, 9), z + 0.5, "inward:flake")
    end)
    rooms.close(chunk, true)
end
