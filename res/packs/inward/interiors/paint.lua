-- Solid colour, as in paint#3080ff. Inside, its dye splashes up among drops.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local AIR = "core:air"
local tint = pigments.tint
local WALLS = { { 0xe8e0d0, 0xd0c8c0 }, { 0x285868, 0x387080 }, { 0xe0b848, 0xd0a038 }, { 0x604080, 0x785098 } }

return function(chunk)
    local first, second = unpack(common.pick(chunk, WALLS))
    local dye = pigments.shade(chunk, 0):gsub(":paint", ":opal")
    rooms.hall(chunk, tint("protein", first), tint("clay", second), tint("fibre", second))
    chunk:sculpt(2, function(shapes)
        shapes:box(0, 0, 0, 15, 2, 15, dye, AIR)
        for ring = 1, 4 do
            shapes:ring(7.5, 1.9, 7.5, 1.2 + ring * 1.1, 0.5 - ring * 0.07, dye, AIR)
        end
        for nth = 1, 14 do
            local dx, dz, rise = math.cos(nth * 0.449), math.sin(nth * 0.449), 0.8 * chunk:random()
            shapes:rod(7.5 + dx * 2, 2, 7.5 + dz * 2, 7.5 + dx * 2.9, 4.2 + rise, 7.5 + dz * 2.9, 0.5, 0.08, dye)
            shapes:ball(7.5 + dx * 3.2, 5.1 + 2 * rise, 7.5 + dz * 3.2, 0.26,
                tint("gleam", pigments.RAINBOW[nth % 6 + 1]))
        end
        shapes:rod(7.5, 2, 7.5, 7.5, 5.5, 7.5, 0.7, 0.15, dye)
        shapes:ball(7.5, 6.4, 7.5, 0.55, dye)
        shapes:mottle(0.09)
    end)
    chunk:set(7, 9, 7, "inward:molecule")
    chunk:set(10, 10, 9, "inward:molecule")
    rooms.close(chunk)
end
