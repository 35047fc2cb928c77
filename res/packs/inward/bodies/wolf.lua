-- A wolf, whose eyes shine at night.
local bodies = require "inward:lib/bodies"

local COAT = "inward:fibre#787c88"
local PALE = "inward:fibre#d8dce0"
local EYES = "inward:gleam#ffd040"

return bodies.dog(COAT, PALE, COAT, EYES)
