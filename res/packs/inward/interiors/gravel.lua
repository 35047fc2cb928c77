-- Pebbles in grit.
local common = require "inward:lib/common"

return function(chunk)
    chunk:fill("inward:gravel")
    for _ = 1, 26 do
        local rock = common.pick(chunk, { "inward:stone", "inward:stone", "inward:slate", "inward:sand" })
        chunk:sphere(chunk:random(0, 15), chunk:random(0, 15), chunk:random(0, 15), 1.4 + chunk:random() * 1.4, rock)
    end
    common.line_with(chunk, "inward:grit#b8a080", "inward:agate#8898a8")
    local x, y, z = common.burrow(chunk, 3.5)
    chunk:set(x, y - 3, z, "inward:geode")
    chunk:set(x + 1, y - 2, z + 1, "inward:shell")
    common.weather(chunk, 4, 0, 2.5)
end
