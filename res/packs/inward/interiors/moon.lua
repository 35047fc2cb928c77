-- A ball of cratered rock, hollow and lined with geodes.
local common = require "inward:lib/common"
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"

local AIR = "core:air"
local tint = pigments.tint
local DUSTS = { { 0xc8c8d0, 0x888c9c }, { 0xe0b890, 0xa06048 }, { 0xd0e8f0, 0x7098b8 } }

return function(chunk)
    local pale, dark = unpack(common.pick(chunk, DUSTS))
    local dust = tint("grit", pale)
    chunk:sculpt(2, function(shapes)
        shapes:ball(7.5, 7.5, 7.5, 6.4, dust)
        shapes:noise(4, 0.56, 1, tint("mineral", dark), dust)
        geometry.all_around(26, function(dx, dy, dz)
            local radius = 0.5 + 1.3 * chunk:random() ^ 2
            local far = math.sqrt(41 - radius * radius)
            shapes:ring(7.5 + dx * far, 7.5 + dy * far, 7.5 + dz * far, radius, 0.18, dust):tilt(dx, dy, dz)
            shapes:ball(7.5 + dx * 6.5, 7.5 + dy * 6.5, 7.5 + dz * 6.5, radius, AIR):stretch(1, 0.45, 1)
                :tilt(dx, dy, dz)
        end)
        shapes:ball(7.5, 7.5, 7.5, 4.4, AIR):rough(0.2, 1.5)
        shapes:rod(7.5, 7.5, 7.5, 7.5, 15, 7.5, 1.6, 1.9, AIR)
        shapes:mottle(0.08):sprout(0.003, 1, dust, "inward:crystal")
    end)
    geometry.all_around(8, function(dx, dy, dz, nth)
        local lining = nth % 3 == 0 and "inward:geode" or "inward:crystal"
        geometry.dot(chunk, 7.5 + dx * 3.2, 6.5 + dy * 2, 7.5 + dz * 3.2, lining)
    end)
end
