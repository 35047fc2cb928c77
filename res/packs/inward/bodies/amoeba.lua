-- An amoeba, reaching out.
local models = require "inward:lib/models"

local SLIME = "inward:gel#b0d878"
local CORE = "inward:gleam#c078f0"
local BUBBLE = "inward:gel#f0f8d0"

return models.body({
    { 4, 6, 4, 7, 9, 11, SLIME },
    { 5, 5, 5, 7, 10, 10, SLIME },
    { 6, 10, 7, 7, 11, 9, CORE },
    { 6, 6, 0, 7, 8, 3, SLIME },
    { 0, 6, 6, 3, 8, 8, SLIME },
    { 3, 6, 12, 5, 8, 15, SLIME },
    { 5, 10, 5, 5, 10, 5, BUBBLE },
})
