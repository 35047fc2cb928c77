-- Shapes that several creatures share, each in colours of its own.
local models = require "inward:lib/models"

local DARK = "inward:night#181418"
local bodies = {}

function bodies.ant(shell, tail, jaw, eyes)
    return models.body({
        { 7, 2, 6, 7, 3, 9, shell },
        { 6, 2, 10, 7, 5, 15, tail },
        { 6, 2, 2, 7, 4, 5, shell },
        { 6, 4, 2, 6, 4, 2, eyes },
        { 6, 2, 0, 6, 2, 1, jaw },
        { 5, 5, 1, 5, 5, 3, jaw },
        { 4, 6, 0, 4, 6, 1, jaw },
        { 3, 3, 5, 6, 3, 5, shell },
        { 2, 0, 5, 2, 2, 5, shell },
        { 3, 3, 7, 6, 3, 7, shell },
        { 2, 0, 7, 2, 2, 7, shell },
        { 3, 3, 9, 6, 3, 9, shell },
        { 2, 0, 9, 2, 2, 9, shell },
    })
end

function bodies.dog(coat, pale, legs, eyes)
    return models.body({
        { 6, 3, 5, 7, 6, 11, coat },
        { 6, 5, 2, 7, 8, 4, coat },
        { 7, 5, 0, 7, 6, 1, pale },
        { 7, 6, 0, 7, 6, 0, DARK },
        { 6, 9, 4, 6, 10, 4, coat },
        { 6, 7, 2, 6, 7, 2, eyes },
        { 6, 3, 4, 7, 4, 4, pale },
        { 6, 0, 5, 6, 2, 5, legs },
        { 6, 0, 11, 6, 2, 11, legs },
        { 7, 5, 12, 7, 6, 14, coat },
        { 7, 5, 15, 7, 6, 15, pale },
    })
end

return bodies
