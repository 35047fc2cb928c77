-- A pale shell, with moons adrift in it.
local common = require "inward:lib/common"

return function(chunk)
    chunk:fill("inward:opal#c8d0f0")
    chunk:noise(4, 1, 0.6, 1, "inward:gleam#a8b8ff")
    local x, y, z = common.burrow(chunk, 5.5)
    chunk:set(x, y, z, "inward:moon")
end
