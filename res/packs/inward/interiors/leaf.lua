-- One leaf, tilted to the light: a blade of tissue on a herringbone of veins.
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"

local tint = pigments.tint
local VEIN = "inward:vein"

return function(chunk)
    local plane = geometry.plane(0.6, 0)
    local up_x, up_y, up_z = plane(0, 0, 1)
    chunk:sculpt(2, function(shapes)
        local function blade(along, width, length, colour)
            local x, y, z = plane(0, along)
            shapes:ball(x, y, z, 1, tint("gel", colour)):stretch(width, 0.45, length)
                :tilt(up_x - 7.5, up_y - 7.5, up_z - 7.5)
        end
        local function rib(u, v, to_u, to_v, radius)
            local x, y, z = plane(u, v, 0.3)
            local to_x, to_y, to_z = plane(to_u, to_v, 0.25)
            shapes:rod(x, y, z, to_x, to_y, to_z, radius, 0.1, VEIN)
        end
        for step = 0, 5 do
            blade(1.5 - step * 1.4, 6.3 - step * 1.05, 5.2 - step * 0.45, step % 2 == 0 and 0x48a038 or 0x58ac3c)
        end
        rib(0, 9, 0, -8.5, 0.55)
        for nth, reach in ipairs({ 5.2, 5.4, 3.9, 2.2 }) do
            local along = 7.6 - 2.7 * nth
            rib(0, along, reach, along - 2, 0.38)
            rib(0, along, -reach, along - 2, 0.38)
        end
        shapes:mottle(0.14):sprout(0.02, 4, tint("fibre", 0x88c860), tint("fibre", 0xc8e890))
        shapes:sprout(0.006, 1, VEIN, "inward:cell")
    end)
    for along = -4, 6, 5 do
        -- A knot in the midrib, clear on both sides, so that a dive can get to it.
        local _, y, z = plane(0, along)
        chunk:box(7, y - 1, z + 0.5, 7, y + 2, z + 0.5, "core:air")
        chunk:box(7, y, z + 0.5, 7, y + 1, z + 0.5, VEIN)
    end
end
