-- A well house, with the wheel that shuts its spring.
local room = require "inward:trials/room"

return function(chunk)
    room(chunk, "6890b8")
    chunk:box(6, 0, 6, 9, 0, 9, "inward:paint#3070c0")
    chunk:set(8, 1, 8, "inward:marble")
    chunk:set(8, 2, 8, "inward:sluice")
end
