-- A snail's spiral, ribbed and hollow from its mouth. One in six holds a pearl.
local common = require "inward:lib/common"
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"

local AIR = "core:air"
local tint = pigments.tint
local COLOURS = { { 0xf8ecd8, 0xd87848, 0xffb0c0 }, { 0xe8f0f8, 0x6878c0, 0x90f0e0 }, { 0xf8e8a0, 0x905030, 0xffd080 } }

return function(chunk)
    local pale, band, nacre = unpack(common.pick(chunk, COLOURS))
    local plane = geometry.plane(math.pi / 2, 0)
    local function whorl(step)
        local size = math.exp(-step * 0.036)
        local x, y, z = geometry.polar(plane, step * 0.24 - 1.2, 4.5 * size, 7 * (1 - size) - 2.5)
        return x, y + 0.8, z, 3.5 * size
    end
    chunk:sculpt(2, function(shapes)
        for step = 0, 75 do
            local x, y, z, radius = whorl(step)
            shapes:ball(x, y, z, radius, step % 4 < 2 and tint("opal", pale) or tint("agate", band))
        end
        for step = -4, 14, 2 do
            local x, y, z, radius = whorl(step)
            shapes:ball(x, y, z, radius - 0.45, tint("gleam", nacre), tint("opal", pale))
            shapes:ball(x, y, z, radius - 0.6, AIR)
        end
        shapes:mottle(0.07)
    end)
    local x, y, z = whorl(1)
    geometry.dot(chunk, x, y, z, chunk:random(1, 6) == 1 and "inward:pearl" or "inward:crystal")
end
