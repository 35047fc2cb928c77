-- Green outside. Within, a honeycomb of plant cells.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local AIR = "core:air"
local tint = pigments.tint
local COLOURS = { { 0xd8e878, 0x38a048 }, { 0xa0e0c0, 0x209078 }, { 0xf0d890, 0x70a828 } }

return function(chunk)
    local pale, green = unpack(common.pick(chunk, COLOURS))
    rooms.hall(chunk, tint("gel", pale), tint("fibre", pale), tint("biofilm", pale))
    chunk:sculpt(2, function(shapes)
        for row = -2, 2 do
            for column = -2, 2 do
                local x, z = 7.5 + row * 2.25, 7.5 + (column + row % 2 / 2) * 2.6
                local top = 2.4 + 0.25 * (row * row + column * column) + chunk:random()
                shapes:prism(x, 0, z, x, top, z, 1.3, 1.3, tint("fibre", green), AIR)
                shapes:prism(x, 2, z, x, top + 0.5, z, 1.08, 1.08, AIR, tint("fibre", green))
                shapes:ball(x, top - 0.6, z, 0.42, tint("gleam", (row + column) % 2 == 0 and 0xd0ff70 or 0xe090ff))
            end
        end
        shapes:mottle(0.09)
    end)
    rooms.spread(chunk, 7, 0, 4, function(x, z, nth)
        chunk:set(x + 0.5, chunk:random(7, 10), z + 0.5, nth % 2 == 1 and "inward:cell" or "inward:chloroplast")
    end)
    rooms.close(chunk, true)
end
