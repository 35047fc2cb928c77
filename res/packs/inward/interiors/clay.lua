-- Smooth all through, in whatever colour its variant names: inward:clay#3080ff.
local common = require "inward:lib/common"

return function(chunk)
    chunk:fill(chunk:block())
    local x, y, z = common.burrow(chunk, 4.5)
    chunk:set(x, y + 4, z, "inward:lamp")
    common.weather(chunk, 16, 0, 2)
end
