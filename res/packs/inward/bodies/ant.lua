-- An ant.
local bodies = require "inward:lib/bodies"

local SHELL = "inward:protein#702818"
local JAW = "inward:protein#381410"
local EYES = "inward:opal#e8e0c0"

return bodies.ant(SHELL, SHELL, JAW, EYES)
