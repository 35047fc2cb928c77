-- Light outside, and within it tongues of fire over embers.
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local tint = pigments.tint

return function(chunk)
    rooms.hall(chunk, tint("plasma", 0x581810), tint("plasma", 0x802810), tint("mineral", 0x382020))
    chunk:sculpt(2, function(shapes)
        rooms.ground(shapes, 2.4, 0.6, tint("mineral", 0x302428), tint("gleam", 0xff5010), 0.05)
        rooms.spread(chunk, 10, 0, 3, function(x, z, nth)
            local height, sway = 8.5 - nth * 0.6, chunk:random() * 6
            local colour = pigments.blend({ 0xfff0a0, 0xffa028, 0xf04818 }, math.floor(nth / 3) / 3)
            rooms.strand(shapes, 5, 0.8 - nth * 0.03, 0.03, tint("gleam", colour), function(share)
                return x + 0.6 * share * math.sin(sway + 6 * share), 2.6 + height * share,
                    z + 0.6 * share * math.cos(sway + 5 * share)
            end)
        end)
    end)
    rooms.spread(chunk, 7, 2, 4.5, function(x, z, nth)
        chunk:set(x + 0.5, chunk:random(7, 11), z + 0.5, nth % 2 == 0 and "inward:sun" or "inward:atom")
    end)
    rooms.close(chunk)
end
