-- Six arms of ice around a molecule. No two have the same twigs.
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"

local AIR = "core:air"
local tint = pigments.tint

return function(chunk)
    local plane = geometry.plane(1.25, 0)
    local twigs = { 0.8 + chunk:random(), 1.2 + 1.2 * chunk:random(), 0.6 + chunk:random() }
    chunk:sculpt(2, function(shapes)
        local function rod(u, v, angle, length, radius, block)
            local x, y, z = plane(u, v)
            local to_x, to_y, to_z = plane(u + length * math.cos(angle), v + length * math.sin(angle))
            shapes:prism(x, y, z, to_x, to_y, to_z, radius, radius * 0.6, block, AIR)
            return to_x, to_y, to_z
        end
        for arm = 0, 5 do
            local angle = (arm + 0.5) * math.pi / 3
            local x, y, z = rod(0, 0, angle, 7.2, 0.48, tint("frost", 0xf4faff))
            shapes:ball(x, y, z, 0.4, tint("gleam", 0xc0f0ff))
            for nth, length in ipairs(twigs) do
                local u, v = (0.8 + 1.6 * nth) * math.cos(angle), (0.8 + 1.6 * nth) * math.sin(angle)
                rod(u, v, angle + math.pi / 3, length, 0.3, tint("lattice", 0xa8d8f8))
                rod(u, v, angle - math.pi / 3, length, 0.3, tint("lattice", 0xa8d8f8))
            end
        end
    end)
    chunk:box(7, 7, 7, 8, 8, 8, "inward:molecule")
end
