-- A clear case with a bubble in it. A frame runs along the edges that no other glass shares.
local common = require "inward:lib/common"

local GLASS, QUARTZ = "inward:glass", "inward:quartz"

return function(chunk)
    chunk:fill(QUARTZ)
    common.frame(chunk, 0, 15, "inward:marble")
    for _, face in ipairs(common.FACES) do
        if chunk:neighbour(unpack(face)) == GLASS then
            local x, y, z = common.on_face(face, 0, 0, 0)
            local to_x, to_y, to_z = common.on_face(face, 15, 15, 0)
            chunk:box(x, y, z, to_x, to_y, to_z, QUARTZ)
        end
    end
    chunk:box(2, 2, 2, 13, 13, 13, "core:air")
    for _, face in ipairs(common.FACES) do
        common.door(chunk, face, 1)
    end
end
