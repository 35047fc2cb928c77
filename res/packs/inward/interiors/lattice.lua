-- Ions on a grid of bright bonds, around one place that an atom has taken.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local AIR = "core:air"
local tint = pigments.tint
local COLOURS = {
    { 0x0c3830, 0x60e090, 0xf0f0f0, 0xb0ffd8 },
    { 0x401830, 0xf05060, 0xffd060, 0xffc0a0 },
    { 0x303438, 0xf0a030, 0x50a0f0, 0xfff0c0 },
}

return function(chunk)
    local wall, large, small, bond = unpack(common.pick(chunk, COLOURS))
    rooms.hall(chunk, tint("plasma", wall), tint("night", wall))
    chunk:sculpt(2, function(shapes)
        for u = 3, 13, 4.5 do
            for v = 3, 13, 4.5 do
                shapes:rod(1, u, v, 14, u, v, 0.08, 0.08, tint("gleam", bond), AIR)
                shapes:rod(u, 1, v, u, 14, v, 0.08, 0.08, tint("gleam", bond), AIR)
                shapes:rod(u, v, 1, u, v, 14, 0.08, 0.08, tint("gleam", bond), AIR)
            end
        end
        for at = 0, 26 do
            local x, y, z = 3 + at % 3 * 4.5, 3 + math.floor(at / 3) % 3 * 4.5, 3 + math.floor(at / 9) * 4.5
            if at ~= 13 then
                shapes:ball(x, y, z, at % 2 == 0 and 0.95 or 0.6, tint("paint", at % 2 == 0 and large or small))
            end
        end
        shapes:mottle(0.09)
    end)
    chunk:box(7, 7, 7, 8, 8, 8, "inward:atom")
    rooms.close(chunk)
end
