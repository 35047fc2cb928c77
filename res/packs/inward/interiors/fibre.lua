-- Strands twisted into ropes.
local common = require "inward:lib/common"
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local tint = pigments.tint
local COLOURS = { { 0x803048, 0xa04858, 0xf8e8c8 }, { 0x304878, 0x406098, 0xf0c060 }, { 0x587028, 0x789038, 0xf8d8d8 } }

return function(chunk)
    local dark, pale, rope = unpack(common.pick(chunk, COLOURS))
    rooms.hall(chunk, tint("protein", dark), tint("protein", pale), tint("biofilm", pale))
    chunk:sculpt(2, function(shapes)
        for number = 0, 2 do
            local plane = geometry.plane(0.5 + number * 0.45, chunk:random() * 6.3)
            local aside, thickness = (number - 1) * 3, 0.42 - number * 0.08
            for ply = 0, 2 do
                local block = ply == number and tint("gleam", 0x90f0ff) or tint("protein", rope)
                rooms.strand(shapes, 14, thickness, thickness, block, function(share)
                    local angle = 11 * share + ply * 2.094
                    return plane(aside + 1.2 * thickness * math.cos(angle), 1.2 * thickness * math.sin(angle),
                        15 * share - 7.5)
                end)
            end
        end
        shapes:mottle(0.09)
    end)
    chunk:set(7, 10, 9, "inward:molecule")
    chunk:set(8, 5, 6, "inward:molecule")
    rooms.close(chunk)
end
