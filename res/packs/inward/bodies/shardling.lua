-- A living crystal, whose splinters circle it.
local models = require "inward:lib/models"

local FACET = "inward:mineral#78e0f8"
local HEART = "inward:gleam#ff70e0"
local SPLINTER = "inward:gleam#a0f8ff"

return models.body({
    { 7, 2, 7, 7, 13, 8, FACET },
    { 6, 4, 6, 7, 11, 9, FACET },
    { 5, 6, 5, 7, 9, 10, FACET },
    { 7, 7, 4, 7, 8, 4, HEART },
    { 1, 6, 7, 2, 9, 8, SPLINTER },
    { 7, 0, 1, 7, 1, 2, SPLINTER },
    { 7, 0, 13, 7, 1, 14, SPLINTER },
})
