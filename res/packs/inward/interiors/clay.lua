-- Smooth, in whatever colour its variant names: inward:clay#3080ff. Inside, its plates stand in towers.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local AIR = "core:air"
local tint = pigments.tint
local COLOURS = { { 0x487878, 0xe89860, 0xf8e0c0 }, { 0x786090, 0xf0c070, 0xd86850 }, { 0x987848, 0xe8e8e0, 0x70a8c8 } }

return function(chunk)
    local wall, first, second = unpack(common.pick(chunk, COLOURS))
    rooms.hall(chunk, tint("mineral", wall), tint("grit", wall), tint("humus", wall))
    chunk:sculpt(2, function(shapes)
        rooms.spread(chunk, 6, 0, 5, function(x, z, nth)
            local top = 9.5 - nth * 0.9
            for y = 1.5, top, 0.55 do
                local radius = 0.5 + 0.12 * (top - y) + 0.2 * chunk:random()
                shapes:prism(x, y, z, x, y + 0.3, z, radius, radius, tint("agate", y % 1.1 < 0.55 and first or second),
                    AIR)
            end
            shapes:rod(x, 1, z, x, top + 0.5, z, 0.3, 0.25, tint("gleam", 0xffe0a0), AIR)
        end)
        shapes:mottle(0.09)
    end)
    chunk:set(7, 11, 7, "inward:crystal")
    rooms.close(chunk)
end
