-- Dark rock around a cavern.
local cavern = require "inward:lib/cavern"
local common = require "inward:lib/common"

local COLOURS = { { 0xe0d8f8, 0x40386c, 0xc080d8, 0xff60c0 }, { 0xd8d0d0, 0x483840, 0xe88850, 0xff6820 } }

return function(chunk)
    cavern(chunk, common.pick(chunk, COLOURS))
end
