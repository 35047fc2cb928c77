-- Loops of fire over a burning sea.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local AIR = "core:air"
local tint = pigments.tint
local COLOURS = {
    { 0x701410, 0xff7020, 0xffd860 },
    { 0x381070, 0xb050ff, 0xffb0f0 },
    { 0x083870, 0x30a0ff, 0xc0f8ff },
}

return function(chunk)
    local wall, sea, loop = unpack(common.pick(chunk, COLOURS))
    rooms.hall(chunk, tint("night", wall), tint("protein", wall))
    chunk:sculpt(2, function(shapes)
        rooms.spread(chunk, 4, 0, 3.6, function(x, z, nth)
            local turn = chunk:random() * math.pi
            for loop_number = 0, 2 do
                shapes:ring(x, 2.8, z, 5 - nth * 0.75 - 0.45 * loop_number, 0.09, tint("gleam", loop), AIR)
                    :tilt(math.cos(turn), 0.16 * loop_number, math.sin(turn)):rough(0.05, 0.5)
            end
        end)
        rooms.ground(shapes, 2.6, 0.5, tint("gleam", sea))
        shapes:noise(1.2, 0.6, 1, tint("lattice", wall), tint("gleam", sea))
        shapes:mottle(0.18):sprout(0.02, 6, tint("gleam", sea), tint("gleam", loop), tint("gleam", sea))
    end)
    chunk:set(7, 9, 8, "inward:sun")
    chunk:set(5, 7, 9, "inward:atom")
    rooms.close(chunk)
end
