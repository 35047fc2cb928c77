-- A fox.
local bodies = require "inward:lib/bodies"

local COAT = "inward:fibre#e87028"
local PALE = "inward:fibre#fff4e8"
local DARK = "inward:night#181418"

return bodies.dog(COAT, PALE, DARK, DARK)
