-- A bluebird.
local models = require "inward:lib/models"

local BLUE = "inward:fibre#3880e8"
local BREAST = "inward:fibre#f09850"
local TIP = "inward:fibre#20408c"
local BEAK = "inward:mineral#f8d040"
local DARK = "inward:night#181418"

return models.body({
    { 6, 2, 5, 7, 5, 11, BLUE },
    { 6, 2, 4, 7, 4, 7, BREAST },
    { 6, 5, 2, 7, 8, 5, BLUE },
    { 7, 6, 0, 7, 6, 1, BEAK },
    { 6, 7, 3, 6, 7, 3, DARK },
    { 2, 5, 6, 5, 5, 10, BLUE },
    { 0, 5, 7, 1, 5, 11, TIP },
    { 6, 4, 12, 7, 4, 15, TIP },
    { 6, 0, 8, 6, 1, 8, BEAK },
})
