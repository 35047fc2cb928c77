-- A flower within the petal, with pollen on its stamens.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local AIR = "core:air"
local tint = pigments.tint
local COLOURS = { { 0xf05890, 0xffb0d0, 0x287048 }, { 0x7058e0, 0xc0b0ff, 0xc89828 }, { 0xf86828, 0xffd070, 0x386898 } }

return function(chunk)
    local outer, inner, wall = unpack(common.pick(chunk, COLOURS))
    rooms.hall(chunk, tint("gel", wall), tint("fibre", wall))
    chunk:sculpt(2, function(shapes)
        for whorl, colour in ipairs({ outer, inner }) do
            for nth = 1, 7 do
                local angle = (nth + whorl / 2) * 2 * math.pi / 7
                local dx, dz, out = math.cos(angle), math.sin(angle), 4 - whorl
                shapes:ball(7.5 + dx * out, 2.6 + whorl * 0.6, 7.5 + dz * out, 2.3 - 0.4 * whorl, tint("gel", colour),
                    AIR)
                    :stretch(1, 0.09, 1):tilt(-dx * 0.4 * whorl, 1, -dz * 0.4 * whorl)
            end
        end
        rooms.spread(chunk, 12, 0, 1.8, function(x, z, nth)
            local y = 7.4 - nth * 0.12
            shapes:rod(7.5, 2, 7.5, x, y, z, 0.1, 0.05, tint("fibre", 0xf8f8d0))
            shapes:ball(x, y, z, 0.22, tint("gleam", 0xffd830))
        end)
        shapes:mottle(0.09)
    end)
    rooms.spread(chunk, 7, 1, 4.5, function(x, z)
        chunk:set(x + 0.5, chunk:random(8, 11), z + 0.5, "inward:pollen")
    end)
    rooms.close(chunk, true)
end
