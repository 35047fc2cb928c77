-- Half of a door. The upper half has a window.
local models = require "inward:lib/models"

local BOARD, FRAME = "inward:timber", "inward:wood"

return function(chunk)
    local variant = models.variant(chunk)
    local box = models.painter(chunk, models.has(variant, models.ON))
    box(0, 0, 0, 15, 15, 1, FRAME)
    if models.has(variant, models.UPPER) then
        box(2, 0, 0, 13, 1, 1, BOARD)
        box(2, 4, 0, 13, 13, 1, "core:air")
        box(7, 4, 0, 8, 13, 1, FRAME)
        box(2, 8, 0, 13, 9, 1, FRAME)
    else
        box(2, 2, 0, 6, 15, 1, BOARD)
        box(9, 2, 0, 13, 15, 1, BOARD)
        box(12, 14, 0, 13, 15, 2, "inward:gold")
    end
end
