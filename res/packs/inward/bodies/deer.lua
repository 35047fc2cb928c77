-- A red deer.
local models = require "inward:lib/models"

local COAT = "inward:fibre#b06c38"
local PALE = "inward:fibre#f0e0c8"
local HORN = "inward:mineral#e8d8b0"
local DARK = "inward:night#181418"

return models.body({
    { 6, 5, 5, 7, 8, 13, COAT },
    { 6, 5, 7, 7, 5, 11, PALE },
    { 6, 7, 14, 7, 8, 14, PALE },
    { 6, 1, 5, 6, 4, 5, COAT },
    { 6, 1, 12, 6, 4, 12, COAT },
    { 6, 0, 5, 6, 0, 5, DARK },
    { 6, 0, 12, 6, 0, 12, DARK },
    { 7, 8, 4, 7, 10, 5, COAT },
    { 7, 7, 4, 7, 8, 4, PALE },
    { 7, 10, 2, 7, 11, 5, COAT },
    { 7, 10, 1, 7, 10, 1, DARK },
    { 6, 11, 3, 6, 11, 3, DARK },
    { 6, 12, 5, 6, 12, 5, COAT },
    { 6, 12, 4, 6, 13, 4, HORN },
    { 5, 14, 4, 5, 15, 4, HORN },
    { 5, 14, 3, 5, 14, 3, HORN },
    { 4, 15, 5, 4, 15, 5, HORN },
    { 6, 8, 8, 6, 8, 8, PALE },
    { 6, 7, 11, 6, 7, 11, PALE },
})
