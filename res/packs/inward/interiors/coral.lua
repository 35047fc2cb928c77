-- Branches that fork, and end in glowing polyps and smaller corals.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local geometry = require "inward:lib/shapes"

local tint = pigments.tint
local COLOURS = { { 0xc02850, 0xffb088, 0xfff0c0 }, { 0x6030a8, 0xf090e8, 0x90ffe8 }, { 0xd87018, 0xf8e860, 0xffffff } }

return function(chunk)
    local foot, top, polyp = unpack(common.pick(chunk, COLOURS))
    local tips = {}
    chunk:sculpt(2, function(shapes)
        local function grow(x, y, z, lean, turn, length, depth)
            local to_x = x + length * math.sin(lean) * math.cos(turn)
            local to_z = z + length * math.sin(lean) * math.sin(turn)
            local to_y = y + length * math.cos(lean)
            shapes:rod(x, y, z, to_x, to_y, to_z, 1 - depth * 0.22, 0.78 - depth * 0.2,
                tint("gel", pigments.blend({ foot, top }, depth / 3)))
            if depth == 3 then
                shapes:ball(to_x, to_y, to_z, 0.3, tint("gleam", polyp))
                tips[#tips + 1] = { to_x, to_y + 1, to_z }
                return
            end
            for fork = 1, 3 do
                local spread = (depth == 0 and fork * 2.1 or turn + (fork - 2) * 1.7) + 0.5 * chunk:random()
                grow(to_x, to_y, to_z, depth == 0 and 0.9 or 0.6, spread, length * 0.9, depth + 1)
            end
        end
        grow(7.5, 0, 7.5, 0, 0, 4, 0)
        shapes:mottle(0.12):sprout(0.012, 2, tint("gel", top), tint("gleam", polyp))
    end)
    for nth = 2, #tips, 3 do
        local x, y, z = unpack(tips[nth])
        geometry.dot(chunk, x, y, z, nth % 2 == 0 and "inward:coral" or "inward:plankton")
    end
end
