-- A green cushion. Inside, fronds uncurl around a water bear.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local tint = pigments.tint
local MOSS, STEM = "inward:moss", "inward:stem"
local WALLS = { { 0x1c5038, 0x2c7040 }, { 0x285058, 0x387060 } }

local function water_bear(shapes, turn)
    local dx, dz = math.cos(turn), math.sin(turn)
    for segment = -2, 2 do
        local x, z = 7.5 + dx * segment * 0.6, 7.5 + dz * segment * 0.6
        shapes:ball(x, 4.3, z, 0.8 - 0.06 * segment * segment, tint("gel", 0xf8b890))
        for side = -1, segment < 2 and 1 or -2, 2 do
            shapes:rod(x - dz * side * 0.4, 4, z + dx * side * 0.4, x - dz * side * 0.8, 3, z + dx * side * 0.8, 0.25,
                0.14,
                tint("gel", 0xe89878))
        end
    end
    shapes:ring(7.5 + dx * 1.75, 4.3, 7.5 + dz * 1.75, 0.16, 0.09, tint("protein", 0x803040)):tilt(dx, 0, dz)
end

return function(chunk)
    local dark, pale = unpack(common.pick(chunk, WALLS))
    rooms.hall(chunk, tint("gel", dark), tint("biofilm", pale), STEM)
    chunk:sculpt(2, function(shapes)
        rooms.ground(shapes, 2.9, 0.4, tint("humus", 0x5c9c38), "inward:flower", 0.01)
        water_bear(shapes, chunk:random() * 6.3)
        rooms.spread(chunk, 9, 3, 5.2, function(x, z)
            local height = 3 + 4 * chunk:random()
            local dx, dz = (7.5 - x) / 4, (7.5 - z) / 4
            shapes:rod(x, 2, z, x, 3 + height, z, 0.2, 0.1, STEM)
            shapes:ring(x + dx * 0.5, 3 + height, z + dz * 0.5, 0.5, 0.12, STEM):tilt(dz, 0, -dx)
            shapes:ball(x + dx * 0.5, 3 + height, z + dz * 0.5, 0.25, tint("gleam", 0xe0ffa0))
        end)
    end)
    chunk:set(10, 4, 5, "inward:mushroom")
    rooms.close(chunk, true)
    if not chunk:placed() and chunk:exposed(0, 1, 0) then
        chunk:sprout(0.04, MOSS, STEM)
    end
end
