local models = require "inward:lib/models"

local GOLD = "inward:gold"

return models.body({
    { 2, 0, 2, 7, 1, 13, GOLD },
    { 4, 2, 5, 7, 9, 10, GOLD },
    { 1, 7, 6, 3, 12, 9, GOLD },
    { 5, 10, 5, 7, 15, 10, GOLD },
    { 6, 13, 5, 6, 13, 10, "inward:gleam#60ffd0" },
})
