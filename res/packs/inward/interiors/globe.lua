-- The space around a living world.
local worlds = require "inward:lib/worlds"

return function(chunk)
    worlds.fill(chunk, "inward:terra_realm")
end
