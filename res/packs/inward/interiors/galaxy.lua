-- Two arms of single stars, wound about a bright bulge. Just above that is a black hole.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local geometry = require "inward:lib/shapes"

local tint = pigments.tint
local COLOURS = {
    { 0xffc070, 0xf078d0, 0x6088ff, 0x50d0ff },
    { 0xffe0a0, 0xff9870, 0xb078ff, 0x7898ff },
    { 0xffd8a0, 0xd0a0ff, 0x70b0ff, 0x80f0e0 },
}

return function(chunk)
    local plane, colours = geometry.plane(0.6, 0.5), common.pick(chunk, COLOURS)
    local up_x, up_y, up_z = plane(0, 0, 1)
    chunk:sculpt(2, function(shapes)
        local function stars(x, y, z, radius, flatness, colour, chance)
            shapes:ball(x, y, z, radius, tint("star", colour)):stretch(1, flatness, 1)
                :tilt(up_x - 7.5, up_y - 7.5, up_z - 7.5):scatter(chance)
        end
        stars(7.5, 7.5, 7.5, 7.4, 0.06, colours[3], 0.004)
        for step = 0, 23 do
            local share = step / 23
            local colour = pigments.blend(colours, math.floor(step / 3) / 7)
            for arm = 0, 1 do
                local x, y, z = geometry.polar(plane, arm * math.pi + 5.4 * share, 1.6 + 5.2 * share)
                stars(x, y, z, 0.9, 0.35, colour, 0.11 - 0.06 * share)
            end
        end
        stars(7.5, 7.5, 7.5, 1.9, 0.5, 0xffe8b0, 0.07)
        stars(7.5, 7.5, 7.5, 0.9, 0.7, 0xfff8e0, 0.4)
    end)
    for step = 0, 11 do
        local x, y, z = geometry.polar(plane, step * 2.4, 3 + step * 0.35, step % 2 * 5 - 2.5)
        geometry.dot(chunk, x, y, z, step % 6 == 5 and "inward:nebula" or "inward:starfield")
    end
    chunk:set(7, 10, 8, "inward:black_hole")
end
