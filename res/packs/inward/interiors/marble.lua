-- Veined stone around a temple of columns.
local common = require "inward:lib/common"

return function(chunk)
    chunk:fill("inward:marble")
    chunk:noise(16, 1, 0.49, 0.51, "inward:stone")
    chunk:box(1, 1, 1, 14, 14, 14, "inward:mineral#e4e0d6")
    chunk:box(1, 1, 1, 14, 6, 14, "inward:agate#387868")
    chunk:box(1, 11, 1, 14, 11, 14, "inward:opal#b85848")
    chunk:box(2, 2, 2, 13, 13, 13, "core:air")
    for _, x in ipairs({ 4, 11 }) do
        for _, z in ipairs({ 4, 11 }) do
            chunk:box(x, 2, z, x, 13, z, "inward:marble")
            chunk:set(x, 12, z, "inward:gold")
        end
    end
    chunk:box(6, 1, 6, 9, 1, 9, "inward:water")
    chunk:set(7, 4, 7, common.pick(chunk, { "inward:isles", "inward:gallery", "inward:tree" }))
    for _, face in ipairs(common.FACES) do
        common.door(chunk, face, 2)
    end
end
