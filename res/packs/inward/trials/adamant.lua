-- A dark stone that no tool marks.
local common = require "inward:lib/common"

return function(chunk)
    chunk:fill("inward:adamant")
    common.frame(chunk, 0, 15, "inward:paint#6870a0")
    common.line_with(chunk, "inward:lattice#6870a0", "inward:night#303860")
    common.burrow(chunk, 4.5)
end
