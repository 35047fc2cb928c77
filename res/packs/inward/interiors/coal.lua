-- A black seam, with an ember at its heart. One in three has a diamond.
local common = require "inward:lib/common"

return function(chunk)
    chunk:fill("inward:coal")
    chunk:noise(4, 1, 0.62, 1, "inward:slate")
    common.line_with(chunk, "inward:plasma#402018", "inward:mineral#484058")
    local x, y, z = common.burrow(chunk, 4.2)
    common.spikes(chunk, x, y, z, 4.6, 4, "inward:glass")
    chunk:sphere(x, y - 4, z, 1.2, "inward:flame")
    if chunk:random(1, 3) == 1 then
        chunk:set(x, y - 1, z, "inward:diamond")
    end
    common.weather(chunk, 4, -0.5, 2)
end
