-- A spiked golden ball, with two cells asleep in it.
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"

local AIR = "core:air"
local tint = pigments.tint

return function(chunk)
    chunk:sculpt(2, function(shapes)
        shapes:ball(7.5, 7.5, 7.5, 5.4, tint("gel", 0xf8c830)):hollow(0.5)
        geometry.all_around(30, function(dx, dy, dz, nth)
            local x, y, z = 7.5 + dx * 5.2, 7.5 + dy * 5.2, 7.5 + dz * 5.2
            if nth % 4 == 2 then
                shapes:ball(x, y, z, 1.5, AIR)
            else
                shapes:rod(x, y, z, 7.5 + dx * 7.8, 7.5 + dy * 7.8, 7.5 + dz * 7.8, 0.6, 0.05,
                    tint("protein", 0xf87820))
                shapes:ball(7.5 + dx * 4.5, 7.5 + dy * 4.5, 7.5 + dz * 4.5, 0.25, tint("gleam", 0xfff0c0))
            end
        end)
    end)
    chunk:set(6, 7, 7, "inward:cell")
    chunk:set(9, 8, 8, "inward:cell")
end
