-- A small altar, which wants a keystone.
local room = require "inward:trials/room"

return function(chunk)
    room(chunk, "8868b0")
    chunk:set(8, 0, 8, "inward:altar")
end
