-- A whale that grazes between the stars.
local models = require "inward:lib/models"

local HIDE = "inward:opal#4858c8"
local BELLY = "inward:gleam#90b8ff"
local STAR = "inward:gleam#fff0b0"

return models.body({
    { 5, 6, 0, 7, 9, 8, HIDE },
    { 5, 5, 0, 7, 5, 7, BELLY },
    { 6, 10, 1, 7, 10, 6, HIDE },
    { 6, 6, 9, 7, 8, 11, HIDE },
    { 7, 7, 12, 7, 8, 13, HIDE },
    { 4, 7, 14, 7, 7, 15, BELLY },
    { 1, 6, 4, 4, 6, 5, BELLY },
    { 5, 7, 2, 5, 7, 2, STAR },
    { 6, 10, 3, 6, 10, 3, STAR },
    { 5, 9, 6, 5, 9, 6, STAR },
    { 6, 8, 10, 6, 8, 10, STAR },
})
