-- A ball with pores, around a double helix.
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local AIR = "core:air"
local tint = pigments.tint
local BASES = { 0xf85858, 0xf8d048, 0x58d878, 0x58a0f8 }

return function(chunk)
    chunk:sculpt(2, function(shapes)
        shapes:ball(7.5, 7.5, 7.5, 7.9, tint("fibre", 0x8858c8)):hollow(0.45)
        rooms.pores(shapes, 7.65, tint("protein", 0xd8b8ff))
        for side, colour in ipairs({ 0x50e0ff, 0xff70b8 }) do
            rooms.strand(shapes, 28, 0.24, 0.24, tint("gleam", colour), function(share)
                local angle = 11 * share + side * math.pi
                return 7.5 + 1.7 * math.cos(angle), 1 + 13 * share, 7.5 + 1.7 * math.sin(angle)
            end)
        end
        for rung = 1, 21 do
            local y, dx, dz = 1 + 13 * rung / 22, 1.7 * math.cos(rung / 2), 1.7 * math.sin(rung / 2)
            local base = chunk:random(0, 3)
            shapes:rod(7.5, y, 7.5, 7.5 + dx, y, 7.5 + dz, 0.13, 0.13, tint("protein", BASES[base + 1]), AIR)
            shapes:rod(7.5, y, 7.5, 7.5 - dx, y, 7.5 - dz, 0.13, 0.13, tint("protein", BASES[4 - base]), AIR)
        end
        shapes:mottle(0.09)
    end)
    geometry.all_around(12, function(dx, dy, dz)
        geometry.dot(chunk, 7.5 + dx * 4.6, 7.5 + dy * 3.5, 7.5 + dz * 4.6, "inward:molecule", AIR)
    end)
end
