-- A green lens, with stacks of discs that catch the light.
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local AIR = "core:air"
local tint = pigments.tint

return function(chunk)
    local stacks = {}
    chunk:sculpt(2, function(shapes)
        shapes:ball(7.5, 7.5, 7.5, 7.8, tint("gel", 0x187848)):stretch(1, 0.68, 1):hollow(0.35)
        for _, side in ipairs({ { 0, 1, 0 }, { 1, 0, 0 }, { -1, 0, 0 }, { 0, 0, 1 }, { 0, 0, -1 } }) do
            local x, y, z = 7.5 + 7.2 * side[1], 7.5 + 4.9 * side[2], 7.5 + 7.2 * side[3]
            shapes:ball(x, y, z, 2, AIR)
            shapes:ring(x, y, z, 2, 0.22, tint("protein", 0xf0e070)):tilt(unpack(side))
        end
        rooms.spread(chunk, 9, 1, 5, function(x, z, nth)
            local top = 5.4 + 2.6 * chunk:random()
            for disc = 0, (top - 2.6) / 0.4 do
                local y = top - 0.4 * disc
                shapes:ball(x, y, z, 0.85, disc % 3 == 0 and tint("gleam", 0xc8ff60) or tint("protein", 0x38b048), AIR)
                    :stretch(1, 0.2, 1)
            end
            stacks[nth] = { x, top + 1.5, z }
            local to_x, _, to_z = unpack(stacks[math.max(nth - 3, 1)])
            shapes:rod(x, 5, z, to_x, 4.6, to_z, 0.1, 0.1, tint("fibre", 0xf8b040), AIR)
        end)
        shapes:mottle(0.1):sprout(0.003, 3, tint("fibre", 0xa0e070), tint("gleam", 0xffe860), tint("gel", 0x187848))
    end)
    for nth = 1, #stacks, 2 do
        local x, y, z = unpack(stacks[nth])
        geometry.dot(chunk, x, y, z, "inward:molecule")
    end
end
