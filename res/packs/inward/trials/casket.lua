-- Three caskets, each in the last, and a spark in the smallest.
local common = require "inward:lib/common"
local room = require "inward:trials/room"

return function(chunk)
    local nested = math.min(common.count_ancestors(chunk, "inward:casket"), 2)
    room(chunk, ({ "b04868", "48a0b0", "e0a030" })[nested + 1])
    if nested < 2 then
        chunk:set(8, 1, 8, "inward:marble")
        chunk:set(8, 2, 8, "inward:casket")
    else
        chunk:set(8, 1, 8, "inward:spark")
    end
end
