-- Bacteria, with their whips out.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local AIR = "core:air"
local tint = pigments.tint
local COLOURS = {
    { 0xd8c070, 0xe8d898, 0xd04080, 0x7040c0 },
    { 0x78c8c0, 0xa0e0d0, 0xf07030, 0x3060c0 },
    { 0xe0a0b0, 0xf0c8c8, 0x40b060, 0x207890 },
}

return function(chunk)
    local wall, pale, rod, round = unpack(common.pick(chunk, COLOURS))
    rooms.hall(chunk, tint("protein", wall), tint("protein", pale), tint("fibre", pale))
    chunk:sculpt(2, function(shapes)
        rooms.spread(chunk, 9, 0, 4.6, function(x, z)
            local y, turn, rise = 4 + 7 * chunk:random(), chunk:random() * 6.3, chunk:random() - 0.5
            local dx, dz = math.cos(turn), math.sin(turn)
            shapes:rod(x - dx * 0.7, y - rise, z - dz * 0.7, x + dx * 0.7, y + rise, z + dz * 0.7, 0.5, 0.5,
                tint("gel", rod), AIR)
            rooms.strand(shapes, 7, 0.07, 0.04, tint("gleam", 0xfff0d0), function(share)
                local out, wave = 1.1 + 2 * share, 0.3 * math.sin(9 * share)
                return x + dx * out - dz * wave, y + rise * out, z + dz * out + dx * wave
            end)
        end)
        rooms.spread(chunk, 40, 0, 4.5, function(x, z, nth)
            shapes:ball(x, 3.8 - nth * 0.05 + 0.4 * chunk:random(), z, 0.55, tint("gel", round), AIR)
        end)
        shapes:mottle(0.12):sprout(0.03, 4, tint("fibre", pale), tint("fibre", 0xffffff), tint("gel", rod))
    end)
    chunk:set(7, 8, 8, "inward:cell")
    rooms.close(chunk)
end
