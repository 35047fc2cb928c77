local models = require "inward:lib/models"

return function(chunk)
    local box = models.painter(chunk)
    box(7, 0, 6, 8, 7, 7, "inward:wood")
    box(0, 7, 6, 15, 15, 7, "inward:wood")
    box(1, 8, 7, 14, 14, 8, "inward:timber")
    box(3, 12, 8, 12, 12, 8, "inward:coal")
    box(3, 10, 8, 9, 10, 8, "inward:coal")
end
