-- Soil around a burrow.
local burrow = require "inward:lib/burrow"
local rooms = require "inward:lib/rooms"

return function(chunk)
    rooms.rock(chunk, "inward:humus#986440", "inward:humus#b88450", "inward:grit#b8a888")
    burrow(chunk, 13.6)
    rooms.close(chunk, true)
end
