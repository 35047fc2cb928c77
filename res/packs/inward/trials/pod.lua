-- A garden with a tiny idol in it.
local room = require "inward:trials/room"

return function(chunk)
    room(chunk, "68a850", "inward:moss")
    chunk:set(8, 1, 8, "inward:marble")
    chunk:set(8, 2, 8, "inward:idol")
end
