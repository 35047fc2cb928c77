-- Six-sided columns and plates of ice, in steps.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local AIR = "core:air"
local tint = pigments.tint
local WALLS = { { 0x183060, 0x284888 }, { 0x584890, 0x7868b0 }, { 0x206878, 0x388898 } }

return function(chunk)
    local dark, pale = unpack(common.pick(chunk, WALLS))
    rooms.hall(chunk, tint("lattice", dark), tint("lattice", pale), tint("night", dark))
    chunk:sculpt(2, function(shapes)
        for row = -3, 3 do
            for column = -3, 3 do
                local x, z = row * 1.39, (column + row % 2 / 2) * 1.6
                local height = 5.2 - 0.75 * math.sqrt(x * x + z * z) + 0.9 * chunk:random()
                local block = chunk:random() < 0.1 and tint("gleam", 0x90f0ff)
                    or tint("opal", row % 2 == 0 and 0xe8f4ff or 0xb8dcf8)
                shapes:prism(7.5 + x, 1, 7.5 + z, 7.5 + x, 1.1 + math.max(height, 0), 7.5 + z, 0.75, 0.75, block, AIR)
            end
        end
        rooms.spread(chunk, 7, 1.5, 5, function(x, z)
            local y, dx, dz = 8 + 4 * chunk:random(), 0.2 * chunk:random() - 0.1, 0.2 * chunk:random() - 0.1
            shapes:prism(x, y, z, x + dx, y + 0.08, z + dz, 0.7, 0.7, tint("gleam", 0xe0f8ff))
        end)
        shapes:mottle(0.09)
    end)
    chunk:set(7, 9, 7, "inward:flake")
    rooms.close(chunk)
end
