-- An ant that guards its hill.
local bodies = require "inward:lib/bodies"

local SHELL = "inward:protein#c02818"
local JAW = "inward:protein#281010"
local EYES = "inward:gleam#ffe040"

return bodies.ant(SHELL, JAW, JAW, EYES)
