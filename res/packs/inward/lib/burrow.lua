-- A burrow among roots, where something lives and glows. It is carved into whatever the chunk holds.
local common = require "inward:lib/common"
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local tint = pigments.tint
local GLOWS = { 0x50e8d0, 0xffb040, 0x80a0ff, 0xff70b0 }
local PALE = tint("fibre", 0xf4f0e0)

local function toadstools(chunk, shapes, glow)
    rooms.spread(chunk, 6, 0.5, 3.8, function(x, z, nth)
        local size = 1.25 - 0.14 * nth
        local y = 3.2 + 2.2 * size
        shapes:rod(x, 2.6, z, x, y, z, 0.22 * size, 0.14 * size, PALE)
        shapes:ball(x, y, z, size, glow):stretch(1, 0.4, 1)
    end)
end

local function earthworm(chunk, shapes, glow)
    local turn = chunk:random() * 6.3
    for ring = 0, 36 do
        local angle, out = turn + ring * 0.17, 3.4 - ring * 0.06
        local y = 3.3 + 1.1 * math.abs(math.sin(ring * 0.2)) + 0.0016 * ring * ring
        local block = ring % 6 == 5 and glow or tint("gel", ring % 2 == 0 and 0xe88890 or 0xd06878)
        shapes:ball(7.5 + out * math.cos(angle), y, 7.5 + out * math.sin(angle), 0.55, block)
    end
end

-- An ant beside its eggs.
local function nest(chunk, shapes, glow)
    rooms.spread(chunk, 16, 2.2, 3.9, function(x, z)
        shapes:ball(x, 3.7, z, 0.33, glow):stretch(1, 1.7, 1):tilt(chunk:random() - 0.5, 0.6, chunk:random() - 0.5)
    end)
    local ant, plane = tint("protein", 0xc84820), geometry.plane(0, chunk:random() * 6.3)
    local function rod(u, v, height, to_u, to_v, to_height, radius, end_radius)
        local x, y, z = plane(u, v, height)
        local to_x, to_y, to_z = plane(to_u, to_v, to_height)
        shapes:rod(x, y, z, to_x, to_y, to_z, radius, end_radius, ant)
    end
    rod(-1.2, 0, -2.6, -2, 0, -2.9, 0.75, 0.45)
    rod(-0.3, 0, -2.6, 0.5, 0, -2.4, 0.25, 0.4)
    rod(1.2, 0, -2, 1.6, 0, -2.2, 0.5, 0.3)
    for side = -1, 1, 2 do
        rod(1.4, 0.2 * side, -1.7, 2.3, 0.8 * side, -0.7, 0.07, 0.05)
        for leg = -1, 1 do
            rod(0.2 * leg, 0, -2.6, 0.8 * leg, 1.1 * side, -2.1, 0.1, 0.09)
            rod(0.8 * leg, 1.1 * side, -2.1, 1.4 * leg, 1.9 * side, -4.6, 0.09, 0.05)
        end
    end
end

local function seedling(chunk, shapes, glow)
    local lean, green = chunk:random() - 0.5, tint("gel", 0x78d840)
    shapes:ball(7.5, 3.6, 7.5, 1.4, tint("agate", 0xc88838)):stretch(1, 0.75, 0.8)
    rooms.strand(shapes, 6, 0.3, 0.16, PALE, function(share)
        return 7.5 + lean * math.sin(5 * share), 4.2 + 3 * share, 7.5 + 0.5 * math.sin(6.28 * share)
    end)
    for side = -1, 1, 2 do
        shapes:ball(7.5 - lean + side, 7.6, 7.5, 1.1, green):stretch(1, 0.16, 1):tilt(-side, 1.5, 0)
    end
    rooms.spread(chunk, 9, 2, 4, function(x, z)
        shapes:rod(7.5, 3.6, 7.5, x, 3.5, z, 0.2, 0.08, PALE)
        shapes:ball(x, 3.7, z, 0.32, glow)
    end)
end

-- `top` is the height of its roof.
return function(chunk, top)
    local glow = tint("gleam", common.pick(chunk, GLOWS))
    local root, hair = tint("fibre", 0xe8d0a0), tint("fibre", 0xa88458)
    local wall, floor = chunk:get(2, 7, 2), tint("humus", 0x68803c)
    chunk:sculpt(2, function(shapes)
        local function hollow(block)
            return shapes:ball(7.5, (top + 1.4) / 2, 7.5, 6.3, block):stretch(1, (top - 1.4) / 12.6, 1):rough(0.4, 2.5)
        end
        hollow("core:air")
        hollow("inward:geode"):hollow(0.07):scatter(0.006)
        rooms.ground(shapes, 3.2, 0.4, floor)
        rooms.spread(chunk, 7, 2, 4.8, function(x, z)
            local sway, length = chunk:random() * 6, 3 + chunk:random() * 5
            rooms.strand(shapes, 4, 0.3, 0.04, root, function(share)
                return x + 0.5 * math.sin(sway + 5 * share), top - length * share, z + 0.5 * math.cos(sway + 4 * share)
            end)
        end)
        common.pick(chunk, { toadstools, earthworm, nest, seedling })(chunk, shapes, glow)
        for _, ground in ipairs({ wall, floor }) do
            shapes:sprout(0.022, 4, hair, tint("fibre", 0x88a048), ground)
        end
        shapes:mottle(0.14):sprout(0.004, 3, hair, glow):sprout(0.006, 1, hair, "inward:mushroom")
    end)
    chunk:set(chunk:random(5, 10), 4, chunk:random(5, 10), "inward:mushroom")
end
