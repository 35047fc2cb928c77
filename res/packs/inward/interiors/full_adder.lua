-- Adds the bits that come from north and south to the carry from the east. The sum goes up, and the
-- next carry west.
local boards = require "inward:lib/boards"

local ROWS = {
    ".......P........",
    ".......w........",
    ".......w........",
    "...wwwww........",
    ".wwA...Xww......",
    ".w.wwwww.w..w...",
    ".ww...w..w..w...",
    "..w...w..wwwYw..",
    "PwO...w....w.wwP",
    "..w...w....w.w..",
    "..w...w....wBw..",
    "..w...w.....w...",
    "..ww3.w.3wwww...",
    "......w.........",
    "......w.........",
    "......P.........",
}
-- A gate's variant is the way that it faces: north, west, south or east.
local GATES = {
    A = "inward:and_gate#1", B = "inward:and_gate#2", O = "inward:or_gate#1",
    X = "inward:xor_gate#3", Y = "inward:xor_gate",
}

return function(chunk)
    boards.case(chunk, "204878")
    boards.lay(chunk, ROWS, GATES)
    chunk:box(5, 3, 12, 7, 3, 12, "inward:wire")
    chunk:box(12, 2, 5, 12, 14, 5, "inward:wire")
    chunk:set(12, 15, 5, "inward:pin")
    boards.join(chunk, 15)
end
