-- A dark skin around a ringed world and the whole sky.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local tint = pigments.tint
local COLOURS = { { 0xe8b070, 0xb06840, 0xf8e0b0 }, { 0x70b0f0, 0x3860c0, 0xd0f0ff }, { 0xe080c0, 0x8048a8, 0xffd8f0 } }

return function(chunk)
    local pale, dark, rings = unpack(common.pick(chunk, COLOURS))
    local lean_x, lean_z = chunk:random() - 0.5, chunk:random() - 0.5
    rooms.hall(chunk, tint("plasma", 0x0c0c24), tint("frost", 0x100c28), tint("opal", 0x0c1428))
    chunk:sculpt(2, function(shapes)
        rooms.spread(chunk, 60, 0, 5.5, function(x, z, nth)
            shapes:ball(x, 2 + 11 * chunk:random(), z, 0.05, tint("gleam", nth % 3 == 0 and 0xffe0a0 or 0xd0e0ff))
        end)
        shapes:ball(7.5, 7, 7.5, 1.5, tint("gleam", pale))
        shapes:noise(0.7, 0.5, 1, tint("agate", dark), tint("gleam", pale))
        for ring = 0, 5 do
            shapes:ring(7.5, 7, 7.5, 2.1 + ring * 0.2 + ring * ring * 0.02, 0.07, tint("frost", rings))
                :tilt(lean_x, 1, lean_z)
        end
        shapes:mottle(0.09)
    end)
    rooms.spread(chunk, 9, 3.5, 5.5, function(x, z, nth)
        chunk:set(x + 0.5, chunk:random(3, 12), z + 0.5, nth % 3 == 0 and "inward:nebula" or "inward:galaxy")
    end)
    rooms.close(chunk)
end
