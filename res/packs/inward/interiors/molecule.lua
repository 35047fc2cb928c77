-- Balls and sticks: a ring of six, with another on each. Crystals grow in the middle.
local common = require "inward:lib/common"
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"

local AIR = "core:air"
local tint = pigments.tint
local ELEMENTS = { 0xf04848, 0xf04848, 0x4880f0, 0xf8d040 }

return function(chunk)
    local plane = geometry.plane(0.75, 0.4)
    chunk:sculpt(2, function(shapes)
        for nth = 0, 5 do
            local angle = nth * math.pi / 3
            local x, y, z = geometry.polar(plane, angle, 3.7)
            local next_x, next_y, next_z = geometry.polar(plane, angle + math.pi / 3, 3.7)
            local far_x, far_y, far_z = geometry.polar(plane, angle, 6.2, nth % 2 * 4 - 2)
            shapes:rod(x, y, z, next_x, next_y, next_z, 0.36, 0.36, tint("gleam", 0xb890ff), AIR)
            shapes:rod(x, y, z, far_x, far_y, far_z, 0.3, 0.3, tint("lattice", 0xc8c8d8), AIR)
            shapes:ball(x, y, z, 1.25, tint("plasma", 0x485068))
            shapes:ball(far_x, far_y, far_z, 1.35, tint("paint", nth % 2 == 0 and 0xf4f4f8
                or common.pick(chunk, ELEMENTS)))
        end
    end)
    chunk:box(7, 7, 7, 8, 7, 8, "inward:crystal")
end
