-- Sand falls through air and water. Over a void it comes to rest in the end, and is not lost.
local FARTHEST = 256

local function fall(block)
    local below = block:beside(0, -1, 0)
    local fallen = block:state().fallen or 0
    if not below or below:built() or (below:name() ~= "core:air" and below:name() ~= "inward:water") then
        if fallen > 0 then
            block:set_state({})
            block:sound("thud")
        end
    elseif fallen < FARTHEST then
        if block:move_to(below) then
            below:set_state({ fallen = fallen + 1 })
        else
            -- The player is in the way.
            block:after(20)
        end
    end
end

return { neighbour = fall, tick = fall }
