-- Rafts of crust on a molten lake, and bubbles that rise and burst.
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local AIR = "core:air"
local tint = pigments.tint
local MELT, CRUST = tint("gleam", 0xff5810), tint("mineral", 0x281c20)

return function(chunk)
    rooms.hall(chunk, tint("mineral", 0x401810), tint("agate", 0x782810))
    chunk:sculpt(2, function(shapes)
        rooms.ground(shapes, 3, 0.1, MELT)
        rooms.spread(chunk, 9, 1, 5, function(x, z, nth)
            local radius = 0.6 + chunk:random()
            if nth % 3 == 0 then
                shapes:ball(x, 3, z, radius, tint("gleam", 0xffb030)):hollow(0.12)
                shapes:ball(x, 3 + radius, z, radius / 2, AIR)
                shapes:rod(x, 3, z, x, 5 + 3 * radius, z, 0.3, 0.02, tint("gleam", 0xffd860)):rough(0.1, 0.4)
            else
                shapes:prism(x, 2.8, z, x, 3.1 + radius / 2, z, radius, radius, CRUST)
            end
        end)
        shapes:mottle(0.2)
    end)
    chunk:set(7, 7, 8, "inward:flame")
    chunk:set(chunk:random(4, 5), 4, chunk:random(5, 10), "inward:crystal")
    rooms.close(chunk)
end
