-- A glass wheel with spokes and pores, and gold in its hub.
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"

local tint = pigments.tint

return function(chunk)
    local plane = geometry.plane(0.9, 0.6)
    local up_x, up_y, up_z = plane(0, 0, 1)
    chunk:sculpt(2, function(shapes)
        for ring = 1, 4 do
            shapes:ring(7.5, 7.5, 7.5, ring * 1.7, 0.12 + 0.1 * ring, tint("opal", ring == 4 and 0x68d8f0 or 0xd8f4e8))
                :tilt(up_x - 7.5, up_y - 7.5, up_z - 7.5)
        end
        for spoke = 1, 18 do
            local x, y, z = geometry.polar(plane, spoke * math.pi / 9, 6.8)
            shapes:rod(7.5, 7.5, 7.5, x, y, z, 0.1, 0.22, tint("mineral", 0xe8fcff))
            x, y, z = geometry.polar(plane, (spoke + 0.5) * math.pi / 9, 4.25 + spoke % 2 * 1.7)
            shapes:ball(x, y, z, 0.45, tint("gleam", spoke % 2 == 0 and 0xffc840 or 0x90f070))
        end
    end)
    chunk:box(7, 7, 7, 8, 8, 8, "inward:chloroplast")
end
