-- A fox.
local models = require "inward:lib/models"

local COAT = "inward:fibre#e87028"
local PALE = "inward:fibre#fff4e8"
local DARK = "inward:night#181418"

return models.body({
    { 6, 3, 5, 7, 6, 11, COAT },
    { 6, 5, 2, 7, 8, 4, COAT },
    { 7, 5, 0, 7, 6, 1, PALE },
    { 7, 6, 0, 7, 6, 0, DARK },
    { 6, 9, 4, 6, 10, 4, COAT },
    { 6, 7, 2, 6, 7, 2, DARK },
    { 6, 3, 4, 7, 4, 4, PALE },
    { 6, 0, 5, 6, 2, 5, DARK },
    { 6, 0, 11, 6, 2, 11, DARK },
    { 7, 5, 12, 7, 6, 14, COAT },
    { 7, 5, 15, 7, 6, 15, PALE },
})
