-- A spark on a pillar, in a moat of lava.
local room = require "inward:trials/room"

return function(chunk)
    room(chunk, "a03818", "inward:paint#484048")
    chunk:box(5, 0, 5, 11, 0, 11, "inward:lava")
    chunk:box(8, 0, 8, 8, 3, 8, "inward:adamant")
    chunk:set(8, 4, 8, "inward:spark")
end
