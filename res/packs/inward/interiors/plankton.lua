-- A radiolarian: a glassy cage with spines, around a glowing colony.
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"

local AIR = "core:air"
local tint = pigments.tint

return function(chunk)
    chunk:sculpt(2, function(shapes)
        shapes:ball(7.5, 7.5, 7.5, 4.4, tint("opal", 0xb8f0f0)):hollow(0.35)
        geometry.all_around(44, function(dx, dy, dz)
            shapes:ball(7.5 + dx * 4.2, 7.5 + dy * 4.2, 7.5 + dz * 4.2, 0.95, AIR)
        end)
        geometry.all_around(14, function(dx, dy, dz)
            local x, y, z = 7.5 + dz * 7.4, 7.5 - dy * 7.4, 7.5 + dx * 7.4
            shapes:rod(7.5, 7.5, 7.5, x, y, z, 0.25, 0.06, tint("mineral", 0xe8fcff))
            shapes:ball(x, y, z, 0.3, tint("gleam", 0x60ffd0))
        end)
        shapes:ball(7.5, 7.5, 7.5, 1.2, tint("gleam", 0xffd060))
    end)
    geometry.all_around(6, function(dx, dy, dz)
        geometry.dot(chunk, 7.5 + dx * 2.4, 7.5 + dy * 2.4, 7.5 + dz * 2.4, "inward:cell")
    end)
end
