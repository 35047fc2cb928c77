-- A goldfish.
local models = require "inward:lib/models"

local SCALE = "inward:opal#ff8830"
local PALE = "inward:opal#fff0d8"
local FIN = "inward:gel#ffc060"
local DARK = "inward:night#181418"

return models.body({
    { 6, 5, 3, 7, 10, 9, SCALE },
    { 7, 6, 1, 7, 9, 2, SCALE },
    { 6, 5, 4, 7, 6, 8, PALE },
    { 6, 8, 3, 6, 8, 3, DARK },
    { 7, 11, 5, 7, 12, 8, FIN },
    { 7, 6, 10, 7, 9, 12, SCALE },
    { 7, 4, 13, 7, 11, 15, FIN },
    { 4, 6, 6, 5, 6, 7, FIN },
})
