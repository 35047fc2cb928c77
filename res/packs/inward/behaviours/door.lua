-- A door opens by hand, and follows a signal when that changes.
local circuit = require "inward:lib/circuit"
local models = require "inward:lib/models"

local function halves(block)
    local other = block:beside(0, models.has(block:variant(), models.UPPER) and -1 or 1, 0)
    return { block, other and other:name() == block:name() and other or nil }
end

local function swing(block, open, powered)
    if open ~= models.has(block:variant(), models.ON) then
        block:sound("knock", open and 3 or -2)
    end
    for _, half in ipairs(halves(block)) do
        if open ~= models.has(half:variant(), models.ON) then
            half:show(bit.bxor(half:variant(), models.ON), true)
        end
        half:set_state({ open = open, powered = powered or nil })
    end
end

return {
    use = function(block)
        swing(block, not models.has(block:variant(), models.ON), block:state().powered)
    end,
    neighbour = function(block)
        local powered = false
        for _, half in ipairs(halves(block)) do
            powered = powered or circuit.inputs(half) > 0
        end
        if powered ~= (block:state().powered or false) then
            swing(block, powered, powered)
        end
    end,
}
