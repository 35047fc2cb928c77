-- A forest of moulds, with lit spore cases on thin stalks.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local tint = pigments.tint
local COLOURS = { { 0x1c4448, 0x2c6858, 0xa0ffe0 }, { 0x40284c, 0x684068, 0xffc0f0 }, { 0x48401c, 0x70682c, 0xfff090 } }

return function(chunk)
    local wall, floor, glow = unpack(common.pick(chunk, COLOURS))
    rooms.hall(chunk, tint("biofilm", wall), tint("biofilm", floor), tint("grit", floor))
    chunk:sculpt(2, function(shapes)
        rooms.ground(shapes, 2.4, 0.7, tint("biofilm", floor), tint("gleam", glow), 0.01)
        rooms.spread(chunk, 22, 0, 5.6, function(x, z, nth)
            local height, sway = 2 + 7 * chunk:random(), chunk:random() * 6
            local function path(share)
                return x + 0.6 * share * math.sin(sway + 2 * share), 2 + height * share,
                    z + 0.6 * share * math.cos(sway + share)
            end
            rooms.strand(shapes, 3, 0.13, 0.06, tint("fibre", 0xe8e8f0), path)
            local top_x, top_y, top_z = path(1)
            shapes:ball(top_x, top_y, top_z, 0.2 + 0.05 * height, nth % 3 == 0 and tint("gel", 0x282030)
                or tint("gleam", glow))
        end)
        shapes:mottle(0.14):sprout(0.025, 5, tint("fibre", floor), tint("gel", glow), tint("biofilm", floor))
    end)
    chunk:set(8, 4, 7, "inward:mushroom")
    rooms.close(chunk)
end
