-- Rubble in orbit. Some of it is gold.
local common = require "inward:lib/common"
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local tint = pigments.tint
local ROCKS = { tint("mineral", 0x887878), tint("agate", 0x986848), tint("grit", 0x586078) }

return function(chunk)
    chunk:sculpt(2, function(shapes)
        rooms.spread(chunk, 12, 0, 6, function(x, z, nth)
            local radius = 2.3 - 0.15 * nth
            shapes:ball(x, 5 + 5 * chunk:random(), z, radius, common.pick(chunk, ROCKS)):stretch(1, 0.7, 0.85)
                :tilt(chunk:random() - 0.5, 0.5, chunk:random() - 0.5):rough(0.15 * radius, 1.2)
        end)
        shapes:mottle(0.12):sprout(0.01, 1, "inward:gold", "inward:gold")
    end)
    rooms.spread(chunk, 3, 2, 5, function(x, z, nth)
        geometry.dot(chunk, x, 12, z, nth == 1 and "inward:gold" or "inward:geode")
    end)
end
