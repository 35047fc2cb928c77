-- A rabbit.
local models = require "inward:lib/models"

local COAT = "inward:fibre#c8b8a0"
local PALE = "inward:fibre#ffffff"
local PINK = "inward:gel#f0a0a8"
local DARK = "inward:night#181418"

return models.body({
    { 5, 2, 6, 7, 7, 13, COAT },
    { 5, 5, 2, 7, 9, 6, COAT },
    { 6, 10, 5, 6, 15, 6, COAT },
    { 6, 11, 4, 6, 14, 4, PINK },
    { 7, 6, 1, 7, 6, 1, PINK },
    { 5, 8, 3, 5, 8, 3, DARK },
    { 6, 5, 14, 7, 7, 15, PALE },
    { 5, 0, 5, 6, 1, 6, PALE },
    { 4, 0, 9, 5, 1, 13, PALE },
    { 6, 3, 5, 7, 4, 5, PALE },
})
