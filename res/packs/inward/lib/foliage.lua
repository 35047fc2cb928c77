-- A tangle of twigs and leaves, thinning out toward the air.
local common = require "inward:lib/common"

return function(chunk, accent)
    local leaf = chunk:block()
    chunk:fill(leaf)
    chunk:noise(4, 1, 0.72, 1, accent)
    chunk:noise(4, 2, 0, 0.3, "core:air")
    local x, y, z = common.burrow(chunk, 3.5)
    chunk:line(x - 5, y - 4, z - 2, x + 5, y - 2, z + 3, 0.7, "inward:wood")
    chunk:line(x, y - 3, z, x + 2, y + 4, z - 3, 0.5, "inward:wood")
    common.weather(chunk, 4, -1, 4)
end
