-- A switch that is on, a latch, and a gap in the wire between them.
local room = require "inward:trials/room"

return function(chunk)
    room(chunk, "c0a050", "inward:paint#206848")
    chunk:set(3, 1, 8, "inward:switch#40")
    chunk:box(4, 1, 8, 6, 1, 8, "inward:wire#43")
    chunk:box(7, 0, 8, 9, 0, 8, "inward:paint#f0e8c0")
    chunk:box(10, 1, 8, 11, 1, 8, "inward:wire#3")
    chunk:set(12, 1, 8, "inward:latch")
end
