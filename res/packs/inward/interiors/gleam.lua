-- Light in any colour. Inside, it runs in waves around a few excited atoms.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"
local geometry = require "inward:lib/shapes"

local tint = pigments.tint
local WALLS = { 0x182058, 0x381850, 0x103848 }

return function(chunk)
    local wall, first = common.pick(chunk, WALLS), chunk:random(0, 5)
    rooms.hall(chunk, tint("night", wall), tint("plasma", wall))
    chunk:sculpt(2, function(shapes)
        local plane = geometry.plane(0.25, chunk:random() * 6.3)
        for wave = 0, 5 do
            rooms.strand(shapes, 22, 0.12, 0.12, tint("gleam", pigments.RAINBOW[(first + wave) % 6 + 1]),
                function(share)
                local along = 12 * share - 6
                return plane(along, (wave - 2.5) * 1.1, 1.4 * math.cos(along * (0.8 + 0.15 * wave)) - 1.5)
            end)
        end
    end)
    rooms.spread(chunk, 5, 0, 3.5, function(x, z)
        chunk:set(x + 0.5, chunk:random(8, 10), z + 0.5, "inward:atom")
    end)
    rooms.close(chunk)
end
