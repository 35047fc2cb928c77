-- Grains of sand as boulders, some stacked and some aglow.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local AIR = "core:air"
local tint = pigments.tint
local GRAINS = { 0xf0e0c0, 0xe89858, 0xc84838, 0x88c0a0, 0x484050, 0xf0c0c8 }
local WALLS = { { 0xc8a868, 0xe0c890 }, { 0x90a0b0, 0xb8c4c8 }, { 0xb87860, 0xd8a080 } }

return function(chunk)
    local dark, pale = unpack(common.pick(chunk, WALLS))
    rooms.hall(chunk, tint("mineral", dark), tint("mineral", pale), tint("agate", pale))
    chunk:sculpt(2, function(shapes)
        local function grain(x, y, z, size, nth)
            local block = nth % 7 == 0 and tint("gleam", 0xffe090)
                or tint(nth % 2 == 0 and "agate" or "mineral", GRAINS[nth % 6 + 1])
            shapes:ball(x, y, z, size, block, AIR):stretch(1, 0.65, 0.85)
                :tilt(chunk:random() - 0.5, 1.5, chunk:random() - 0.5):rough(0.15, 1.2)
        end
        rooms.spread(chunk, 20, 1.5, 6.2, function(x, z, nth)
            grain(x, 1.9 + nth * 0.04, z, 0.8 + 0.7 * chunk:random(), nth)
        end)
        local first = chunk:random(1, 6)
        for tier = 0, 4 do
            grain(7.2 + 0.6 * chunk:random(), 2.4 + tier * (1.9 - 0.12 * tier), 7.5, 1.6 - 0.22 * tier, first + tier)
        end
        shapes:mottle(0.09)
    end)
    chunk:set(10, 4, 9, "inward:shell")
    rooms.close(chunk)
end
