-- A grain of rock, hollow, and crossed by great crystals.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local tint = pigments.tint
local COLOURS = {
    { 0x38205c, 0x54307c, 0xc890ff, 0xff80e0 },
    { 0x104040, 0x186058, 0x80f0c0, 0xe0ff80 },
    { 0x581828, 0x782838, 0xffb0a0, 0xffe080 },
    { 0x182858, 0x244080, 0xa0d8ff, 0x60f0ff },
}

return function(chunk)
    local dark, wall, pale, glow = unpack(common.pick(chunk, COLOURS))
    rooms.hall(chunk, tint("agate", dark), tint("agate", wall), tint("opal", wall))
    chunk:sculpt(2, function(shapes)
        local function crystal(x, y, z, dx, dy, dz, length, radius, block)
            local tip = length + 1.6 * radius
            shapes:prism(x, y, z, x + dx * length, y + dy * length, z + dz * length, radius, radius, block)
            shapes:prism(x + dx * length, y + dy * length, z + dz * length,
                x + dx * tip, y + dy * tip, z + dz * tip, radius, 0, tint("gleam", glow))
        end
        rooms.spread(chunk, 11, 0, 1.6, function(x, z, nth)
            crystal(x, 1.2, z, (x - 7.5) * 0.42, 1 - nth * 0.025, (z - 7.5) * 0.42,
                6.5 - nth * 0.35 + chunk:random(), 0.75 - nth * 0.035, tint("lattice", pale))
        end)
        rooms.spread(chunk, 12, 3, 6, function(x, z, nth)
            local down = nth % 2 * 2 - 1
            crystal(x, 7.5 + 6 * down, z, (7.5 - x) * 0.1, -down, (7.5 - z) * 0.1, 1 + 1.6 * chunk:random(), 0.35,
                tint("lattice", pale))
        end)
        shapes:mottle(0.09)
    end)
    chunk:set(7, 11, 8, "inward:crystal")
    rooms.close(chunk)
end
