-- A chip in the colour of its kind, with its sign on top and an arrow at its front.
local models = require "inward:lib/models"

local KINDS = {
    and_gate = { "#3878d8", "......", "..##..", ".#..#.", "#....#" },
    or_gate = { "#38a858", "......", "#....#", ".#..#.", "..##.." },
    xor_gate = { "#9858d0", ".#..#.", "..##..", "..##..", ".#..#." },
    not_gate = { "#e09828", "......", "######", ".....#", ".....#" },
}

return function(chunk)
    local kind = KINDS[chunk:block():match(":([%a_]+)")]
    local box = models.painter(chunk)
    local arrow = models.has(models.variant(chunk), models.ON) and "inward:gleam#ff7020" or "inward:paint#503848"
    box(0, 0, 6, 15, 5, 15, "inward:paint" .. kind[1])
    for step = 0, 2 do
        box(6 - 2 * step, 0, 2 * step, 9 + 2 * step, 5, 2 * step + 1, arrow)
    end
    for row = 1, 4 do
        for column = 1, 6 do
            if kind[row + 1]:sub(column, column) == "#" then
                box(2 * column, 5, 4 + 2 * row, 2 * column + 1, 5, 5 + 2 * row, "inward:paint#ffffff")
            end
        end
    end
end
