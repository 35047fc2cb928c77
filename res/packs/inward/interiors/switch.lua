-- A lever, which leans away and glows while it is on.
local models = require "inward:lib/models"

return function(chunk)
    local on = models.has(models.variant(chunk), models.ON)
    local box = models.painter(chunk)
    box(0, 0, 0, 15, 1, 15, "inward:paint#505868")
    box(4, 2, 2, 11, 5, 13, "inward:paint#c8ccd8")
    for step = 0, 2 do
        local z = on and 6 - 2 * step or 8 + 2 * step
        box(6, 6 + 2 * step, z, 9, 7 + 2 * step, z + 1, "inward:wood")
    end
    box(4, 12, on and 0 or 12, 11, 15, on and 3 or 15, on and "inward:gleam#ff7020" or "inward:paint#503848")
end
