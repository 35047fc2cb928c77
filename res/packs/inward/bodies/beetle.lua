-- A ladybird.
local models = require "inward:lib/models"

local SHELL = "inward:protein#e02820"
local DARK = "inward:night#181418"
local PALE = "inward:protein#ffffff"

return models.body({
    { 3, 2, 5, 7, 5, 14, SHELL },
    { 4, 6, 6, 7, 7, 13, SHELL },
    { 5, 2, 2, 7, 5, 4, DARK },
    { 5, 4, 2, 5, 5, 2, PALE },
    { 5, 7, 7, 6, 7, 8, DARK },
    { 4, 7, 11, 5, 7, 12, DARK },
    { 3, 4, 9, 3, 5, 10, DARK },
    { 1, 0, 6, 2, 1, 6, DARK },
    { 1, 0, 9, 2, 1, 9, DARK },
    { 1, 0, 12, 2, 1, 12, DARK },
})
