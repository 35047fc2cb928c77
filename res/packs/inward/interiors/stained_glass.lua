-- Clear colour, as in stained_glass#e04040. Inside is a bubble, with a speck of the dye afloat in it.
local common = require "inward:lib/common"

return function(chunk)
    chunk:fill(chunk:block())
    chunk:box(2, 2, 2, 13, 13, 13, "core:air")
    chunk:set(7, 8, 7, "inward:molecule")
    for _, face in ipairs(common.FACES) do
        common.door(chunk, face, 1)
    end
end
