-- Soil around a burrow.
local burrow = require "inward:lib/burrow"
local rooms = require "inward:lib/rooms"

return function(chunk)
    rooms.rock(chunk, "inward:humus#7c5034", "inward:humus#9c6c40", "inward:grit#b8a888")
    burrow(chunk, 13.6)
    rooms.close(chunk, true)
end
