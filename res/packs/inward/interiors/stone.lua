-- Rock around a cavern.
local cavern = require "inward:lib/cavern"
local common = require "inward:lib/common"

local COLOURS = {
    { 0xe0d0b8, 0x70789c, 0xb87858, 0x40e0e0 },
    { 0xd8d8e8, 0x8c6484, 0x5c78a8, 0xff9840 },
    { 0xe8d8a8, 0x9c6c50, 0x587c6c, 0x70f090 },
    { 0xc8d8d8, 0x4c7c80, 0xc8a060, 0xc080ff },
}

return function(chunk)
    cavern(chunk, common.pick(chunk, COLOURS))
end
