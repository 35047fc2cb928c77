-- Soldier ants are born here, around a spark.
local room = require "inward:trials/room"

return function(chunk)
    room(chunk, "a07848", "inward:paint#c8a878")
    chunk:set(8, 1, 8, "inward:spark")
end
