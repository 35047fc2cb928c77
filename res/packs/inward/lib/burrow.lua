-- A burrow among roots, lit by toadstools. It is carved into whatever the chunk holds.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local tint = pigments.tint
local GLOWS = { 0x50e8d0, 0xffb040, 0x80a0ff, 0xff70b0 }

-- `top` is the height of its roof.
return function(chunk, top)
    local glow = tint("gleam", common.pick(chunk, GLOWS))
    local root, stalk = tint("fibre", 0xe8d0a0), tint("fibre", 0xf4f0e0)
    chunk:sculpt(2, function(shapes)
        local function hollow(block)
            return shapes:ball(7.5, (top + 1.4) / 2, 7.5, 6.3, block):stretch(1, (top - 1.4) / 12.6, 1):rough(0.4, 2.5)
        end
        hollow("core:air")
        hollow("inward:geode"):hollow(0.07):scatter(0.006)
        rooms.ground(shapes, 3.2, 0.4, tint("humus", 0x4c5c2c), "inward:mushroom", 0.006)
        rooms.spread(chunk, 7, 2, 4.8, function(x, z)
            local sway, length = chunk:random() * 6, 3 + chunk:random() * 5
            rooms.strand(shapes, 4, 0.3, 0.04, root, function(share)
                return x + 0.5 * math.sin(sway + 5 * share), top - length * share, z + 0.5 * math.cos(sway + 4 * share)
            end)
        end)
        rooms.spread(chunk, 6, 0.5, 3.8, function(x, z, nth)
            local size = 1.25 - 0.14 * nth
            local y = 3.2 + 2.2 * size
            shapes:rod(x, 2.6, z, x, y, z, 0.22 * size, 0.14 * size, stalk)
            shapes:ball(x, y, z, size, glow):stretch(1, 0.4, 1)
        end)
        local hair = tint("fibre", 0x98744c)
        shapes:mottle(0.14):sprout(0.022, 4, hair, tint("fibre", 0x789040)):sprout(0.002, 5, hair, glow)
        shapes:sprout(0.005, 1, hair, "inward:mushroom")
    end)
    chunk:set(chunk:random(5, 10), 4, chunk:random(5, 10), "inward:mushroom")
end
