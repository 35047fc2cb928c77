-- An ant.
local models = require "inward:lib/models"

local SHELL = "inward:protein#702818"
local JAW = "inward:protein#381410"
local EYES = "inward:opal#e8e0c0"

return models.body({
    { 7, 2, 6, 7, 3, 9, SHELL },
    { 6, 2, 10, 7, 5, 15, SHELL },
    { 6, 2, 2, 7, 4, 5, SHELL },
    { 6, 4, 2, 6, 4, 2, EYES },
    { 6, 2, 0, 6, 2, 1, JAW },
    { 5, 5, 1, 5, 5, 3, JAW },
    { 4, 6, 0, 4, 6, 1, JAW },
    { 3, 3, 5, 6, 3, 5, SHELL },
    { 2, 0, 5, 2, 2, 5, SHELL },
    { 3, 3, 7, 6, 3, 7, SHELL },
    { 2, 0, 7, 2, 2, 7, SHELL },
    { 3, 3, 9, 6, 3, 9, SHELL },
    { 2, 0, 9, 2, 2, 9, SHELL },
})
