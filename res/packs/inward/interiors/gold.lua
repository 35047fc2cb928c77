-- A hopper crystal: each face steps down to a vault in the middle.
local common = require "inward:lib/common"

return function(chunk)
    chunk:fill("inward:gold")
    for _, face in ipairs(common.FACES) do
        for depth = 0, 2 do
            local x, y, z = common.on_face(face, 3 + depth * 2, 3 + depth * 2, depth)
            local to_x, to_y, to_z = common.on_face(face, 12 - depth * 2, 12 - depth * 2, depth)
            chunk:box(x, y, z, to_x, to_y, to_z, "core:air")
        end
    end
    chunk:box(2, 2, 2, 13, 13, 13, "inward:lattice#e8b83c", "inward:gold")
    chunk:box(3, 3, 3, 12, 12, 12, "core:air")
    common.frame(chunk, 3, 12, "inward:marble")
    chunk:box(7, 7, 7, 8, 8, 8, "inward:clockwork")
end
