-- A butterfly.
local models = require "inward:lib/models"

local WING = "inward:gel#ffb020"
local SPOT = "inward:gel#ffffff"
local DARK = "inward:night#181418"

return models.body({
    { 7, 2, 3, 7, 3, 12, DARK },
    { 1, 3, 2, 6, 3, 7, WING },
    { 2, 3, 8, 6, 3, 13, WING },
    { 0, 3, 2, 0, 3, 6, DARK },
    { 2, 3, 4, 3, 3, 5, SPOT },
    { 3, 3, 11, 4, 3, 12, DARK },
})
