-- A drop of resin, with a dragonfly caught in it.
local common = require "inward:lib/common"
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local tint = pigments.tint
local BODIES = { 0x2080c8, 0x20a070, 0xc03050 }

return function(chunk)
    local body, plane = tint("fibre", common.pick(chunk, BODIES)), geometry.plane(0.35, chunk:random() * 6.3)
    chunk:sculpt(2, function(shapes)
        local function rod(u, v, to_u, to_v, radius, end_radius, block)
            local x, y, z = plane(u, v, -1)
            local to_x, to_y, to_z = plane(to_u, to_v, -1)
            shapes:rod(x, y, z, to_x, to_y, to_z, radius, end_radius, block)
        end
        shapes:ball(7.5, 7.5, 7.5, 7.8, tint("opal", 0xd87010)):hollow(0.5)
        shapes:noise(2, 0.62, 1, tint("gleam", 0xffa828), tint("opal", 0xd87010))
        rooms.pores(shapes, 7.55, tint("agate", 0x803808))
        rod(0, 1.2, 0, 0, 0.45, 0.35, body)
        rod(0, 0, 0, -3.6, 0.22, 0.12, body)
        for side = -1, 1, 2 do
            rod(0.25 * side, 1.8, 0.25 * side, 1.8, 0.3, 0.3, tint("gleam", 0x60f0a0))
            for rib = 0, 5 do
                rod(0, 0.7, 3.4 * side, 1.9 - 0.3 * rib - (rib > 2 and 0.8 or 0), 0.04, 0.13, tint("frost", 0xe0f4ff))
            end
        end
        shapes:mottle(0.08)
    end)
    rooms.spread(chunk, 3, 2, 3.5, function(x, z)
        geometry.dot(chunk, x, 9, z, "inward:pollen")
    end)
end
