-- Ribbed vessels rise like the pillars of a church, with sap shining in them.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local AIR = "core:air"
local tint = pigments.tint
local WALLS = { { 0x386848, 0x508858 }, { 0x684838, 0x886040 }, { 0x486070, 0x608090 } }

return function(chunk)
    local dark, pale = unpack(common.pick(chunk, WALLS))
    rooms.hall(chunk, tint("fibre", dark), tint("fibre", pale), tint("gel", pale))
    chunk:sculpt(2, function(shapes)
        rooms.spread(chunk, 6, 0, 5.6, function(x, z, nth)
            local radius = 0.45 + 0.4 * chunk:random()
            shapes:rod(x, 1, z, x, 14, z, radius * 0.55, radius * 0.55,
                tint("gleam", nth % 2 == 0 and 0xb0f060 or 0xffd870), AIR)
            for y = 2, 13, 0.9 do
                shapes:ring(x, y, z, radius, 0.16, tint("fibre", 0xf0dcb0), AIR)
            end
        end)
        shapes:mottle(0.09)
    end)
    rooms.spread(chunk, 5, 2, 4, function(x, z)
        chunk:set(x + 0.5, chunk:random(5, 10), z + 0.5, "inward:cell")
    end)
    rooms.close(chunk)
end
