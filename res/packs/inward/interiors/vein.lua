-- A ribbed pipe of sap, where cells drift by.
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local AIR = "core:air"
local tint = pigments.tint

return function(chunk)
    rooms.rock(chunk, tint("fibre", 0x90c860))
    chunk:sculpt(2, function(shapes)
        shapes:rod(7.5, 7.5, 6.2, 7.5, 7.5, 8.8, 5.5, 5.5, AIR):rough(0.15, 1.5)
        for along = -4, 4 do
            local radius = 5.4 - 0.045 * along * along * math.abs(along) / 2
            shapes:ring(7.5, 7.5, 7.5 + along * 1.3, radius, 0.2,
                along % 2 == 0 and tint("gleam", 0xf0f8b0) or tint("protein", 0x38906c)):tilt(0, 0, 1)
        end
        shapes:mottle(0.1)
    end)
    local across = geometry.plane(math.pi / 2, 0)
    for nth = 0, 11 do
        local x, y, z = geometry.polar(across, nth * 2.4, 1.6 + nth % 3 * 0.7, nth * 0.7 - 4)
        geometry.dot(chunk, x, y, z, "inward:cell", AIR)
    end
    rooms.close(chunk)
end
