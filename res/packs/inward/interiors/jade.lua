-- Polished stone around a hall, where a maze stands on a pedestal.
local common = require "inward:lib/common"

return function(chunk)
    chunk:fill(chunk:block())
    chunk:box(1, 1, 1, 14, 14, 14, "inward:fibre#3f9c94")
    chunk:box(2, 2, 2, 13, 13, 13, "core:air")
    common.frame(chunk, 2, 13, "inward:gold")
    chunk:box(7, 2, 7, 8, 4, 8, "inward:marble")
    chunk:box(6, 5, 6, 9, 8, 9, "inward:maze")
    for _, face in ipairs(common.FACES) do
        common.door(chunk, face, 2)
    end
end
