-- Boards around a timber hall, with a bookcase.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"

local TIMBER, WOOD = "inward:timber", "inward:wood"
local CLOTHS = { { 0xb03040, 0xf0d8a0 }, { 0x3058a0, 0xe8e8f0 }, { 0x287860, 0xf0b848 } }

-- A rug, a table with a vase and stools, and a ring of candles overhead.
local function furnish(shapes, dark, pale)
    for ring = 0, 5 do
        shapes:prism(7.5, 1, 7.5, 7.5, 1.7, 7.5, 4.8 - ring * 0.7, 4.8 - ring * 0.7,
            pigments.tint("fibre", ring % 2 == 0 and dark or pale))
    end
    shapes:rod(7.5, 1.7, 7.5, 7.5, 4, 7.5, 0.6, 0.25, WOOD)
    shapes:prism(7.5, 4, 7.5, 7.5, 4.3, 7.5, 2, 2, TIMBER)
    shapes:ball(7.5, 4.8, 7.5, 0.55, pigments.paint(dark))
    shapes:ring(7.5, 9.5, 7.5, 1.8, 0.1, "inward:gold")
    for nth = 1, 6 do
        local dx, dz = math.cos(nth * math.pi / 3), math.sin(nth * math.pi / 3)
        shapes:rod(7.5 + dx * 1.8, 9.5, 7.5 + dz * 1.8, 7.5, 13.5, 7.5, 0.04, 0.04, "inward:gold")
        shapes:rod(7.5 + dx * 1.8, 9.8, 7.5 + dz * 1.8, 7.5 + dx * 1.8, 10.4, 7.5 + dz * 1.8, 0.26, 0.04,
            "inward:flame")
        shapes:rod(7.5, 5, 7.5, 7.5 + dx * 0.6, 6.3, 7.5 + dz * 0.6, 0.05, 0.05, "inward:stem")
        shapes:ball(7.5 + dx * 0.6, 6.4, 7.5 + dz * 0.6, 0.22, nth % 2 == 0 and "inward:petal" or "inward:blossom")
        if nth % 2 == 0 then
            shapes:prism(7.5 + dx * 3.2, 1.7, 7.5 + dz * 3.2, 7.5 + dx * 3.2, 3, 7.5 + dz * 3.2, 0.45, 0.65,
                "inward:fur")
        end
    end
end

return function(chunk)
    chunk:fill(TIMBER)
    for y = 0, 15, 4 do
        chunk:box(0, y, 0, 15, y, 15, WOOD)
        local joint = (y * 3 + 5) % 16
        chunk:box(joint, y, 0, joint, y + 3, 15, WOOD)
        chunk:box(0, y, joint, 15, y + 3, joint, WOOD)
    end
    chunk:box(1, 15, 1, 14, 15, 14, TIMBER)
    for z = 0, 15, 4 do
        chunk:box(0, 15, z, 15, 15, z, WOOD)
    end
    chunk:box(2, 2, 2, 13, 13, 13, "core:air")
    common.frame(chunk, 2, 13, WOOD)
    chunk:sculpt(2, function(shapes)
        furnish(shapes, unpack(common.pick(chunk, CLOTHS)))
    end)
    chunk:box(5, 2, 2, 10, 5, 2, "inward:library")
    for _, face in ipairs(common.FACES) do
        common.door(chunk, face, 2)
    end
end
