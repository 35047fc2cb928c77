-- A banded box. The keyhole leads in.
local models = require "inward:lib/models"

return function(chunk)
    local box = models.painter(chunk)
    box(1, 0, 1, 14, 11, 14, "inward:timber")
    box(1, 12, 3, 14, 13, 12, "inward:timber")
    box(1, 8, 1, 14, 8, 14, "inward:wood")
    for _, x in ipairs({ 1, 13 }) do
        box(x, 0, 1, x + 1, 11, 14, "inward:wood")
        box(x, 12, 3, x + 1, 13, 12, "inward:wood")
    end
    box(2, 1, 2, 13, 10, 13, "core:air")
    box(6, 5, 14, 9, 10, 15, "inward:gold")
    box(7, 6, 14, 8, 8, 15, "core:air")
end
