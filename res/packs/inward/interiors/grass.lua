-- Turf over soil. Under an open sky it is a meadow, with stems and flowers.
local common = require "inward:lib/common"
local turf = require "inward:lib/turf"

local MOSS, STEM = "inward:moss", "inward:stem"

return function(chunk)
    turf(chunk, MOSS)
    if chunk:placed() then
        return
    end
    chunk:sprout(0.035, MOSS, STEM)
    chunk:sprout(0.4, STEM, STEM)
    if chunk:random() < 0.3 then
        chunk:sprout(0.3, STEM, common.pick(chunk, { "inward:petal", "inward:blossom", "inward:cloud" }))
    end
end
