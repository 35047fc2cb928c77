-- Eight full adders in a row, with the lowest bit to the east. The lamps on them show the sum.
local boards = require "inward:lib/boards"

local EMPTY = ""
local ROWS = {
    EMPTY, EMPTY, EMPTY, EMPTY,
    ".S.S.S.S.S.S.S.S",
    ".w.w.w.w.w.w.w.w",
    ".w.w.w.w.w.w.w.w",
    "LFwFwFwFwFwFwFwF",
    ".w.w.w.w.w.w.w.w",
    ".w.w.w.w.w.w.w.w",
    ".S.S.S.S.S.S.S.S",
}

return function(chunk)
    boards.case(chunk, "206848")
    boards.lay(chunk, ROWS, { S = "inward:switch", F = "inward:full_adder", L = "inward:bulb" })
    boards.join(chunk, 1)
    for x = 1, 15, 2 do
        chunk:set(x, 2, 7, "inward:bulb")
    end
end
