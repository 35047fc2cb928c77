-- Dunes under a low sun, with shells among them. Under water, coral grows on top.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local tint = pigments.tint
local WATER = "inward:water"
local DUSKS = { { 0x70b0f0, 0xf0c880 }, { 0xf0a090, 0xf0c078 }, { 0x58a8b0, 0xf0e0b0 } }

return function(chunk)
    local sky, dune = unpack(common.pick(chunk, DUSKS))
    rooms.hall(chunk, tint("opal", sky), tint("frost", sky))
    chunk:sculpt(2, function(shapes)
        rooms.ground(shapes, 3.4, 1.1, tint("grit", dune), "inward:shell", 0.002)
        rooms.spread(chunk, 3, 2, 5, function(x, z, nth)
            shapes:prism(x, 2, z, x, 9 - nth, z, 1, 0.35, tint("agate", 0xc06838)):rough(0.25, 0.9)
            shapes:ball(x, 9.2 - nth, z, 0.8, tint("mineral", 0x905038)):stretch(1, 0.45, 1):rough(0.15, 0.9)
        end)
        shapes:ball(chunk:random(4, 11), 10.5, chunk:random(4, 11), 1, tint("gleam", 0xffe8a0))
        shapes:mottle(0.12):sprout(0.006, 4, tint("fibre", 0x68a048), "inward:blossom", tint("grit", dune))
    end)
    chunk:set(8, 5, 7, "inward:shell")
    chunk:set(6, 5, 9, "inward:shell")
    rooms.close(chunk, true)
    if chunk:neighbour(0, 1, 0) == WATER and not chunk:placed() then
        chunk:set(chunk:random(1, 14), 15, chunk:random(1, 14),
            common.pick(chunk, { "inward:sponge", "inward:coral" }), WATER)
    end
end
