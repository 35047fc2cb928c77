-- Spheres in even stacks, each tier in another colour.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local tint = pigments.tint
local WALLS = { 0x103c78, 0x0c5860, 0x48206c }

return function(chunk)
    local wall, first = common.pick(chunk, WALLS), chunk:random(0, 5)
    rooms.hall(chunk, tint("lattice", wall), tint("night", wall), tint("frost", 0x5090c0))
    chunk:sculpt(2, function(shapes)
        for tier = 0, 3 do
            local colour = pigments.RAINBOW[(first + tier) % 6 + 1]
            for u = 0, 3 - tier do
                for v = 0, 3 - tier do
                    shapes:ball(5.1 + 1.6 * u + 0.8 * tier, 2.3 + 1.15 * tier, 5.1 + 1.6 * v + 0.8 * tier, 0.8,
                        tint(tier == 3 and "gleam" or "paint", colour))
                end
            end
        end
        rooms.spread(chunk, 16, 2.5, 5.5, function(x, z, nth)
            shapes:ball(x, 6 + 6 * chunk:random(), z, 0.25 + 0.35 * chunk:random(),
                tint(nth % 3 == 0 and "gleam" or "paint", pigments.RAINBOW[nth % 6 + 1]))
        end)
        shapes:mottle(0.09)
    end)
    chunk:set(7, 9, 8, "inward:molecule")
    rooms.close(chunk)
end
