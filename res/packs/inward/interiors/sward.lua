-- Thin, hardy turf over stony soil, with a few flowers.
local common = require "inward:lib/common"
local turf = require "inward:lib/turf"

return function(chunk)
    local own = chunk:block()
    turf(chunk, own)
    if chunk:placed() then
        return
    end
    chunk:sprout(0.05, own, own)
    if chunk:random() < 0.25 then
        chunk:sprout(0.01, own, common.pick(chunk, { "inward:petal", "inward:blossom" }))
    end
end
