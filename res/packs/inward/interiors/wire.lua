-- A wire or a pin, with an arm toward each thing that it is joined to. It glows while it is on.
local models = require "inward:lib/models"

-- From its middle, by the bits of its variant.
local ARMS = {
    { 0, 0, 6, 7, 1, 9 }, { 8, 0, 6, 15, 1, 9 }, { 6, 0, 6, 9, 1, 9 },
    { 6, 0, 6, 9, 15, 9 }, { 6, 0, 0, 9, 1, 7 }, { 6, 0, 8, 9, 1, 15 },
}

return function(chunk)
    local variant = models.variant(chunk)
    local metal = models.has(variant, models.ON) and "inward:gleam#ff7020" or "inward:paint#503848"
    for nth, arm in ipairs(ARMS) do
        if models.has(variant, 2 ^ (nth - 1)) then
            chunk:box(arm[1], arm[2], arm[3], arm[4], arm[5], arm[6], metal)
        end
    end
    if chunk:block():find("inward:pin", 1, true) then
        chunk:box(2, 0, 2, 13, 5, 13, "inward:gold")
        chunk:box(6, 6, 6, 9, 7, 9, metal)
    else
        chunk:box(4, 0, 4, 11, variant == 0 and 3 or 1, 11, metal)
    end
end
