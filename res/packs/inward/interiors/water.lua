-- Water, with a little life adrift in it.
local common = require "inward:lib/common"
local models = require "inward:lib/models"

return function(chunk)
    chunk:fill("inward:water")
    if models.variant(chunk) ~= 0 or not common.may_hold_specks(chunk) then
        return
    end
    for _ = 1, chunk:random(2, 4) do
        local life = common.pick(chunk, { "inward:plankton", "inward:diatom" })
        chunk:set(chunk:random(2, 13), chunk:random(1, 9), chunk:random(2, 13), life)
    end
end
