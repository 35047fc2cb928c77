-- A yard with one of each thing that does something, and the adder of two bytes on a table.
local boards = require "inward:lib/boards"

local ROWS = {
    "", "",
    "..S.S..S.S..S.S.",
    "..wAw..wOw..wXw.",
    "...w....w....w..",
    "...L....L....L..",
    "", "", "", "", "",
    ".SwwwwD.....C.M.",
}
local THINGS = {
    S = "inward:switch", L = "inward:bulb", D = "inward:door", C = "inward:chest", M = "inward:case",
    A = "inward:and_gate#2", O = "inward:or_gate#2", X = "inward:xor_gate#2",
}

return function(chunk)
    chunk:box(0, 0, 0, 15, 0, 15, "inward:paint#d8d4c8")
    boards.lay(chunk, ROWS, THINGS)
    boards.join(chunk, 1)
    chunk:set(6, 2, 11, "inward:door#10")
    chunk:set(8, 1, 8, "inward:planks")
    chunk:set(8, 2, 8, "inward:byte_adder")
end
