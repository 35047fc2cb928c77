-- Turf over soil. Under an open sky it is a meadow, with stems and flowers.
local common = require "inward:lib/common"

local AIR, MOSS, STEM = "core:air", "inward:moss", "inward:stem"

return function(chunk)
    chunk:fill("inward:dirt")
    chunk:scatter(0.012, "inward:stone")
    chunk:box(0, 10, 0, 15, 15, 15, MOSS)
    common.burrow(chunk, 3)
    if chunk:placed() then
        return
    end
    if chunk:exposed(0, 1, 0) then
        chunk:box(0, 14, 0, 15, 15, 15, AIR)
    end
    chunk:erode(8, 0, 0, 1.4)
    chunk:sprout(0.035, MOSS, STEM)
    chunk:sprout(0.4, STEM, STEM)
    if chunk:random() < 0.3 then
        chunk:sprout(0.3, STEM, common.pick(chunk, { "inward:petal", "inward:blossom", "inward:cloud" }))
    end
end
