-- Courses of brick and mortar around a vaulted room, with cities on its floor.
local common = require "inward:lib/common"

local MORTAR = "inward:sand"

return function(chunk)
    chunk:fill("inward:clay")
    for y = 0, 15, 4 do
        chunk:box(0, y, 0, 15, y, 15, MORTAR)
        for joint = y % 8 + 2, 15, 8 do
            chunk:box(joint, y, 0, joint, y + 3, 15, MORTAR)
            chunk:box(0, y, joint, 15, y + 3, joint, MORTAR)
        end
    end
    chunk:box(1, 1, 1, 14, 14, 14, "inward:clay")
    chunk:box(1, 4, 1, 14, 4, 14, "inward:grit#e0cd94")
    chunk:box(3, 2, 3, 12, 8, 12, "core:air")
    chunk:sphere(7.5, 8, 7.5, 5.2, "core:air")
    chunk:box(3, 1, 3, 12, 1, 12, "inward:marble")
    chunk:box(5, 2, 5, 10, 2, 10, "inward:city")
    chunk:box(7, 2, 7, 8, 2, 8, "inward:lamp")
    for _, face in ipairs(common.FACES) do
        local x, y, z = common.door(chunk, face, 3)
        chunk:line(x, y, z, 7.5, 7, 7.5, 1.2, "core:air")
    end
end
