-- A bell with trailing lights.
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local AIR = "core:air"
local tint = pigments.tint

return function(chunk)
    chunk:sculpt(2, function(shapes)
        shapes:ball(7.5, 10.5, 7.5, 5.2, tint("gel", 0xf088d8)):stretch(1, 0.85, 1):hollow(0.4)
        shapes:box(0, 0, 0, 15, 10, 15, AIR)
        shapes:ring(7.5, 10, 7.5, 5, 0.3, tint("gleam", 0xffc0f0))
        for nth = 1, 16 do
            local inner = nth % 4 == 0
            local out, angle = inner and 1.2 or 4.9, nth * math.pi / 8
            local block = inner and tint("fibre", 0xc8a0ff) or tint("gleam", 0x80e0ff)
            rooms.strand(shapes, 7, inner and 0.55 or 0.1, 0.05, block, function(share)
                local wave = out * (1 - 0.2 * share) + 0.5 * math.sin(8 * share + nth)
                return 7.5 + wave * math.cos(angle), (inner and 13 or 10) * (1 - share), 7.5 + wave * math.sin(angle)
            end)
        end
        shapes:mottle(0.09)
    end)
    chunk:box(7, 11, 7, 8, 11, 8, "inward:cell")
end
