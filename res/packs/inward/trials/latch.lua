-- A spark in a cage.
local common = require "inward:lib/common"

return function(chunk)
    common.frame(chunk, 0, 15, "inward:gold")
    common.frame(chunk, 1, 14, "inward:gold")
    chunk:sphere(7.5, 7.5, 7.5, 3.2, "inward:gleam#fff0b0")
end
