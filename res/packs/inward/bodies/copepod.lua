-- A one-eyed rower of the plankton.
local models = require "inward:lib/models"

local SHELL = "inward:gel#80f0d8"
local EYE = "inward:gleam#ff5040"
local EGGS = "inward:gleam#f8e070"

return models.body({
    { 5, 6, 2, 7, 9, 8, SHELL },
    { 6, 6, 9, 7, 8, 11, SHELL },
    { 7, 7, 12, 7, 7, 13, SHELL },
    { 6, 7, 14, 6, 7, 15, SHELL },
    { 7, 9, 1, 7, 9, 2, EYE },
    { 0, 8, 3, 4, 8, 3, SHELL },
    { 0, 8, 4, 0, 8, 6, SHELL },
    { 4, 6, 10, 5, 7, 12, EGGS },
})
