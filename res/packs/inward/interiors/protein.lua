-- Helices around a bright core, with molecules in their grip.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local tint = pigments.tint
local WALLS = { { 0x2858a0, 0x3878c0 }, { 0x208070, 0x38a088 }, { 0x884088, 0xa858a0 } }
local COILS = { 0xf85048, 0xffc838, 0xf0f0f0, 0x70e050, 0xff8c30 }

return function(chunk)
    local dark, pale = unpack(common.pick(chunk, WALLS))
    rooms.hall(chunk, tint("lattice", dark), tint("opal", pale), tint("plasma", dark))
    chunk:sculpt(2, function(shapes)
        rooms.spread(chunk, 5, 1.6, 3.6, function(x, z, nth)
            local lean_x, lean_z, height = (z - 7.5) * 0.9, (7.5 - x) * 0.9, 6 + 3 * chunk:random()
            rooms.strand(shapes, 26, 0.2, 0.2, tint("paint", COILS[nth]), function(share)
                local along = share - 0.5
                return x + lean_x * along + 0.6 * math.cos(22 * share), 7.5 + height * along,
                    z + lean_z * along + 0.6 * math.sin(22 * share)
            end)
        end)
        shapes:ball(7.5, 5.5, 7.5, 0.6, tint("gleam", 0xffffff))
        shapes:mottle(0.09)
    end)
    chunk:box(7, 7, 7, 7, 8, 7, "inward:molecule")
    rooms.close(chunk)
end
