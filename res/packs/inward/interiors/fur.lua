-- A coat outside, and within it a forest of hairs.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local tint = pigments.tint
local COATS = { 0xd88030, 0xf0e8d8, 0x684830 }

return function(chunk)
    local hair = tint("fibre", common.pick(chunk, COATS))
    rooms.hall(chunk, tint("gel", 0xd89080), tint("biofilm", 0xc07878))
    chunk:sculpt(2, function(shapes)
        rooms.ground(shapes, 2.4, 0.4, tint("gel", 0xf0b0a0), tint("gleam", 0xffe0c0), 0.004)
        rooms.spread(chunk, 26, 0, 6, function(x, z)
            local height = 6 + 4 * chunk:random()
            rooms.strand(shapes, 4, 0.24, 0.03, hair, function(share)
                return x + 2 * share * share, 2 + height * share, z + share * share
            end)
        end)
        shapes:mottle(0.1):sprout(0.02, 5, hair, hair, tint("gel", 0xf0b0a0))
    end)
    chunk:set(7, 4, 7, "inward:cell")
    rooms.close(chunk, true)
end
