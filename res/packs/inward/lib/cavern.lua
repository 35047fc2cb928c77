-- A cavern of dripstone around a glowing pool, for any rock. `colours` are those of its three walls
-- and its pool.
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local tint = pigments.tint

return function(chunk, colours)
    local pale, glow = tint("mineral", colours[1]), tint("gleam", colours[4])
    chunk:fill(rooms.fresh(chunk, tint("mineral", colours[2])))
    chunk:sculpt(2, function(shapes)
        shapes:ball(7.5, 7.5, 7.5, 7.2, tint("agate", colours[3])):stretch(1.3, 0.22, 1.3):tilt(0.2, 1, 0.1)
            :rough(0.5, 2.5)
        rooms.cave(shapes, "inward:crystal", 0.015)
        rooms.ground(shapes, 3.4, 0.9, pale)
        shapes:box(0, 0, 0, 15, 3.35, 15, glow, "core:air")
        rooms.spread(chunk, 16, 1, 5.2, function(x, z, nth)
            local length = 1.5 + 3 * chunk:random()
            shapes:rod(x, 13.6, z, x, 12.5 - nth * 0.12 - length, z, 0.2 + 0.12 * length, 0.02, pale)
            if nth % 3 == 0 then
                shapes:rod(x, 2.5, z, x, 3.6 + length * 0.8, z, 0.25 + 0.1 * length, 0.04, pale)
            end
        end)
        shapes:mottle(0.12):sprout(0.003, 5, pale, glow):sprout(0.003, 1, pale, "inward:gold")
        shapes:sprout(0.03, 4, tint("mineral", colours[2]), tint("opal", colours[3]), tint("mineral", colours[2]))
    end)
    chunk:set(7, 4, 8, "inward:geode")
    chunk:set(chunk:random(4, 5), 5, chunk:random(5, 10), "inward:crystal")
    chunk:set(chunk:random(10, 11), 5, chunk:random(5, 10), "inward:gold")
    rooms.close(chunk, true)
end
