-- A dark ball in a disc of fire, with two jets. What fell in is still there.
local pigments = require "inward:lib/pigments"

local AIR = "core:air"
local tint = pigments.tint

return function(chunk)
    local dx, dz = 0.6 * chunk:random() - 0.3, 0.6 * chunk:random() - 0.3
    chunk:sculpt(2, function(shapes)
        for ring = 0, 13 do
            local colour = pigments.blend({ 0xfff8e0, 0xffb040, 0xb02830 }, ring / 13)
            shapes:ring(7.5, 7.5, 7.5, 4 + 0.27 * ring, 0.17 - 0.008 * ring, tint("gleam", colour)):tilt(dx, 1, dz)
        end
        for way = -8, 8, 16 do
            shapes:rod(7.5, 7.5, 7.5, 7.5 + dx * way, 7.5 + way, 7.5 + dz * way, 0.05, 0.4, tint("gleam", 0x90b8ff))
        end
        shapes:ball(7.5, 7.5, 7.5, 3.6, tint("night", 0x06060c))
        shapes:ball(7.5, 7.5, 7.5, 3.1, AIR)
        shapes:rod(7.5, 7.5, 7.5, 10, 10, 5.4, 1.4, 1.4, AIR)
        shapes:mottle(0.15)
    end)
    chunk:box(7, 7, 7, 8, 7, 8, "inward:isles")
end
