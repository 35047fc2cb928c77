-- Billows, with a drop of rain and a rainbow at the heart.
local common = require "inward:lib/common"

return function(chunk)
    chunk:fill("inward:cloud")
    common.line_with(chunk, "inward:frost#f4f8ff", "inward:opal#d8e8ff")
    local x, y, z = common.burrow(chunk, 3.5)
    chunk:sphere(x, y - 1, z, 1.2, "inward:water")
    chunk:set(x + 1, y + 1, z, "inward:rainbow")
    common.weather(chunk, 8, -1, 6)
end
