-- Hot rock around a cavern of olivine, with a pool of magma.
local cavern = require "inward:lib/cavern"

return function(chunk)
    cavern(chunk, { 0xa8c840, 0x582018, 0xe06020, 0xffa020 })
end
