-- Bands of cloud and a ring. Under the clouds floats a city, beside a wood.
local common = require "inward:lib/common"
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"

local AIR = "core:air"
local tint = pigments.tint
local BANDS = {
    { 0xe8c890, 0xc88850, 0xf4e8d0, 0xd04830 },
    { 0x70a8e8, 0x3860c0, 0xc0e8f8, 0x203078 },
    { 0xa8e0c0, 0x48a090, 0xf0f8d0, 0xe09040 },
}

return function(chunk)
    local colours = common.pick(chunk, BANDS)
    local below = tint("plasma", colours[1])
    chunk:sculpt(2, function(shapes)
        shapes:ball(7.5, 7.5, 7.5, 4.8, below):hollow(0.6)
        for band = 1, 9 do
            local above = tint("plasma", colours[band % 3 + 1])
            shapes:box(0, 2.6 + band, 0, 15, 18, 15, above, below):rough(0.2, 1.5)
            below = above
        end
        shapes:ball(9.3, 6.3, 11.3, 1, tint("plasma", colours[4])):stretch(1, 0.55, 0.6)
        shapes:rod(7.5, 9, 7.5, 7.5, 13, 7.5, 1.3, 1.8, AIR)
        for ring = 0, 5 do
            shapes:ring(7.5, 7.5, 7.5, 6 + 0.3 * ring, 0.1, tint("frost", colours[ring % 2 * 2 + 1])):tilt(0.3, 1, 0.2)
        end
        shapes:mottle(0.05)
    end)
    geometry.disc(chunk, 6, 2.4, "inward:cloud")
    chunk:box(7, 7, 7, 8, 7, 8, "inward:city")
    chunk:box(6, 7, 7, 6, 7, 8, "inward:forest")
end
