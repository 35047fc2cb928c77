-- The head of a bed, or its foot.
local models = require "inward:lib/models"

return function(chunk)
    local box = models.painter(chunk)
    local is_foot = models.has(models.variant(chunk), models.LATER)
    local board = is_foot and 14 or 0
    box(0, 2, 0, 15, 3, 15, "inward:timber")
    box(1, 4, 0, 14, 6, 15, "inward:paint#f0ece0")
    box(0, 4, is_foot and 0 or 10, 15, 7, 15, "inward:paint#c03848")
    box(0, 2, board, 15, is_foot and 8 or 11, board + 1, "inward:wood")
    box(0, 0, board, 1, 1, board + 1, "inward:wood")
    box(14, 0, board, 15, 1, board + 1, "inward:wood")
    if not is_foot then
        box(3, 7, 3, 12, 8, 8, "inward:paint#ffffff")
    end
end
