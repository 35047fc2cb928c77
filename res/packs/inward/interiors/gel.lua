-- Living tissue in any colour. Inside, soft fingers reach for the cells that drift by.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local AIR = "core:air"
local tint = pigments.tint
local COLOURS = { { 0xc84858, 0xf8a0a0, 0xffe0a0 }, { 0x38a078, 0xb0e890, 0xf0ffb0 }, { 0x8050b8, 0xe0a0e8, 0x90f0ff } }

return function(chunk)
    local wall, finger, glow = unpack(common.pick(chunk, COLOURS))
    rooms.hall(chunk, tint("biofilm", wall), tint("protein", wall), tint("fibre", finger))
    chunk:sculpt(2, function(shapes)
        rooms.spread(chunk, 30, 0, 5.4, function(x, z, nth)
            local down = nth % 3 == 0 and 1 or -1
            local tip_x, tip_y = x + chunk:random() - 0.5, 7.5 + down * (2.2 + 2 * chunk:random())
            shapes:rod(x, 7.5 + 6 * down, z, tip_x, tip_y, z, 0.3, 0.45, tint("protein", finger), AIR)
            shapes:ball(tip_x, tip_y - down * 0.3, z, 0.24, tint("gleam", glow))
        end)
        shapes:mottle(0.09)
    end)
    rooms.spread(chunk, 6, 0, 4, function(x, z)
        chunk:set(x + 0.5, chunk:random(7, 8), z + 0.5, "inward:cell")
    end)
    rooms.close(chunk)
end
