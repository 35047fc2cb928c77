-- Electrons on their rings, around a dark kernel that is full of space.
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"

local tint = pigments.tint

return function(chunk)
    chunk:sculpt(2, function(shapes)
        for nth, colour in ipairs({ 0x50c8ff, 0x70f0d0, 0xa890ff }) do
            local plane = geometry.plane(1, nth * 2 * math.pi / 3)
            local x, y, z = plane(0, 0, 1)
            shapes:ring(7.5, 7.5, 7.5, 7, 0.3, tint("gleam", colour)):tilt(x - 7.5, y - 7.5, z - 7.5)
            x, y, z = geometry.polar(plane, chunk:random() * 2 * math.pi, 6.9)
            shapes:ball(x, y, z, 0.8, tint("gleam", 0xfff0a0))
        end
        geometry.all_around(12, function(dx, dy, dz, nth)
            shapes:ball(7.5 + dx * 3.1, 7.5 + dy * 3.1, 7.5 + dz * 3.1, 0.85,
                nth % 2 == 0 and tint("plasma", 0xe04058) or tint("night", 0x303878))
        end)
    end)
    chunk:box(7, 7, 7, 8, 8, 8, "inward:space")
end
