-- A plinth with a glowing square on top.
local common = require "inward:lib/common"

return function(chunk)
    chunk:fill("inward:marble")
    chunk:box(2, 15, 2, 13, 15, 13, "inward:gleam#b080ff")
    chunk:box(4, 15, 4, 11, 15, 11, "inward:gold")
    common.burrow(chunk, 4.5)
end
