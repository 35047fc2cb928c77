-- The heart of a planet: iron crystallises out of the melt, in spikes around a white-hot ball.
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"
local geometry = require "inward:lib/shapes"

local tint = pigments.tint

return function(chunk)
    rooms.hall(chunk, tint("plasma", 0xc86818), tint("lattice", 0x883810))
    chunk:sculpt(2, function(shapes)
        geometry.all_around(24, function(dx, dy, dz)
            local far = 2.6 + 2 * chunk:random()
            shapes:prism(7.5, 7.5, 7.5, 7.5 + dx * far, 7.5 + dy * far, 7.5 + dz * far, 0.55, 0.12,
                tint("lattice", 0x98a0b0))
        end)
        shapes:ball(7.5, 7.5, 7.5, 1.6, tint("gleam", 0xfff0c0))
        shapes:mottle(0.15)
    end)
    rooms.spread(chunk, 3, 4, 5, function(x, z)
        chunk:set(x + 0.5, chunk:random(5, 10), z + 0.5, "inward:gold")
    end)
    rooms.close(chunk)
end
