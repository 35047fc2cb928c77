-- A puff of glowing gas in any colour, where stars are born.
local shapes = require "inward:lib/shapes"

local AIR = "core:air"

return function(chunk)
    shapes.ball(chunk, 9, (chunk:block():gsub(":mist", ":stardust")))
    shapes.ball(chunk, 6.2, AIR)
    shapes.windows(chunk, 2)
    chunk:set(6, 8, 7, "inward:starfield")
    chunk:set(9, 6, 9, "inward:sun")
end
