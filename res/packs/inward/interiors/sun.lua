-- A ball of fire with spots and arches. Atoms fuse at its heart.
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"

local AIR = "core:air"
local tint = pigments.tint
local SKIN = "inward:gleam#ffc840"

return function(chunk)
    chunk:sculpt(2, function(shapes)
        geometry.all_around(16, function(dx, dy, dz)
            shapes:ring(7.5 + dx * 6.3, 7.5 + dy * 6.3, 7.5 + dz * 6.3, 1.3, 0.2, tint("gleam", 0xff6828))
                :tilt(dz, 0, -dx)
        end)
        shapes:ball(7.5, 7.5, 7.5, 6.6, SKIN)
        shapes:ball(7.5, 7.5, 7.5, 6.4, tint("plasma", 0x902810))
        shapes:noise(0.9, 0.7, 1, tint("plasma", 0x902810), SKIN)
        shapes:noise(0.9, 0.52, 1, tint("gleam", 0xff7020), SKIN)
        shapes:ball(7.5, 7.5, 7.5, 6.1, AIR)
        geometry.all_around(6, function(dx, dy, dz)
            shapes:ball(7.5 + dz * 6.3, 7.5 + dy * 6.3, 7.5 + dx * 6.3, 1.5, AIR)
        end)
        geometry.all_around(12, function(dx, dy, dz)
            shapes:rod(7.5 + dx * 1.6, 7.5 + dy * 1.6, 7.5 + dz * 1.6, 7.5 + dx * 6, 7.5 + dy * 6, 7.5 + dz * 6,
                0.03, 0.2, tint("gleam", 0xfff0a0))
        end)
        shapes:mottle(0.2):sprout(0.015, 5, tint("gleam", 0xe84818), tint("gleam", 0xffa030))
    end)
    chunk:box(7, 7, 7, 8, 8, 8, "inward:atom")
end
