-- A lantern, with an orrery in it.
local common = require "inward:lib/common"
local rooms = require "inward:lib/rooms"

return function(chunk)
    local brass = "inward:gold"
    rooms.hall(chunk, "inward:plasma#702810", "inward:agate#904018")
    chunk:sculpt(2, function(shapes)
        shapes:rod(7.5, 1, 7.5, 7.5, 5.5, 7.5, 0.9, 0.12, brass)
        shapes:ball(7.5, 6.5, 7.5, 1.1, "inward:flame")
        for orbit = 1, 4 do
            shapes:ring(7.5, 6.5, 7.5, 1.2 + orbit * 0.8, 0.06, brass):tilt(0.12 * orbit, 1, 0.2 - 0.1 * orbit)
        end
    end)
    rooms.spread(chunk, 5, 2.5, 4.5, function(x, z, nth)
        chunk:set(x + 0.5, chunk:random(7, 9), z + 0.5, nth == 1 and "inward:sun" or
            common.pick(chunk, { "inward:moon", "inward:gas_giant", "inward:comet" }))
    end)
    rooms.wrap(chunk, 0, 0, "inward:flame")
    common.frame(chunk, 0, 15, "inward:wood")
    rooms.pierce(chunk, 0)
end
