-- A wall with a bright gap right through it, wide enough for someone a level smaller.
local models = require "inward:lib/models"

return function(chunk)
    local box = models.painter(chunk)
    chunk:fill("inward:adamant")
    for step, x in ipairs({ 6, 6, 7, 6, 7, 8, 8 }) do
        box(x - 1, 2 * step - 2, 0, x + 4 - math.floor(step / 3), 2 * step - 1, 15, "inward:paint#e8b83c")
        box(x, 2 * step - 2, 0, x + 3 - math.floor(step / 3), 2 * step - 1, 15, "core:air")
    end
    box(8, 14, 0, 9, 15, 15, "core:air")
    box(5, 0, 0, 10, 0, 15, "inward:paint#e8b83c")
end
