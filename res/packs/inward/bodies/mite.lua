-- A velvet mite.
local models = require "inward:lib/models"

local VELVET = "inward:fibre#f04858"
local LEG = "inward:protein#f8b098"
local DARK = "inward:night#181418"

return models.body({
    { 4, 2, 5, 7, 7, 14, VELVET },
    { 5, 8, 7, 7, 8, 12, VELVET },
    { 6, 2, 2, 7, 4, 4, VELVET },
    { 7, 2, 0, 7, 2, 1, LEG },
    { 6, 4, 2, 6, 4, 2, DARK },
    { 1, 3, 5, 3, 3, 5, LEG },
    { 0, 0, 5, 0, 2, 5, LEG },
    { 1, 3, 8, 3, 3, 8, LEG },
    { 0, 0, 8, 0, 2, 8, LEG },
    { 1, 3, 11, 3, 3, 11, LEG },
    { 0, 0, 11, 0, 2, 11, LEG },
    { 1, 3, 14, 3, 3, 14, LEG },
    { 0, 0, 14, 0, 2, 14, LEG },
})
