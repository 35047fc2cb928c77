-- Three blooms on their stems.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local tint = pigments.tint
local PETALS = { 0xf8d840, 0xf878a8, 0xf8f0f8, 0x9878f0, 0xf87838 }

return function(chunk)
    local hearts = { { 4, 9, 5 }, { 11, 7, 5 }, { 7, 11, 11 } }
    local green = tint("fibre", 0x58a838)
    chunk:sculpt(2, function(shapes)
        for nth, heart in ipairs(hearts) do
            local x, y, z = unpack(heart)
            rooms.strand(shapes, 4, 0.55, 0.4, green, function(share)
                return 7.5 + (x - 7.5) * share ^ 1.6, y * share - 0.5, 7.5 + (z - 7.5) * share ^ 1.6
            end)
            shapes:ball((x + 7.5) / 2, 1 + nth, (z + 7.5) / 2, 2, green):stretch(1, 0.15, 0.6):tilt(7.5 - x, 6, 7.5 - z)
            local petal = tint("gel", nth == 1 and PETALS[1] or common.pick(chunk, PETALS))
            for angle = 1, 6 do
                local dx, dz = math.cos(angle * math.pi / 3), math.sin(angle * math.pi / 3)
                shapes:ball(x + dx * 1.9, y + 0.2, z + dz * 1.9, 1.3, petal):stretch(1, 0.3, 1):tilt(-dx, 1.6, -dz)
            end
        end
        shapes:mottle(0.06):sprout(0.004, 1, green, "inward:pollen")
    end)
    for nth, heart in ipairs(hearts) do
        chunk:set(heart[1], heart[2], heart[3], nth == 2 and "inward:blossom" or "inward:petal")
    end
end
