-- A book that lies open. Its story rises from between the pages.
local common = require "inward:lib/common"
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local tint = pigments.tint
local COVERS = { 0x983040, 0x285898, 0x307048, 0x603888 }
local STORIES = { "inward:forest", "inward:city", "inward:coral", "inward:galaxy", "inward:isles", "inward:tree" }

return function(chunk)
    local cover = tint("fibre", common.pick(chunk, COVERS))
    chunk:sculpt(2, function(shapes)
        for side = -1, 1, 2 do
            local function leaf(y, thickness, width, block)
                shapes:box(7.5, y, 7.5 - width * 0.75, 7.5 + side * width, y + thickness, 7.5 + width * 0.75, block)
                    :tilt(-side * 0.25, 1, 0)
            end
            leaf(1, 0.35, 7.4, cover)
            leaf(1.3, 1.2, 6.9, tint("fibre", 0xf4ecd8))
            for z = 3.5, 11.6, 0.8 do
                local last = 3.5 + 2.5 * chunk:random()
                shapes:rod(7.5 + side, 1.92, z, 7.5 + side * last, 1.67 + 0.25 * last, z, 0.09, 0.09,
                    tint("night", 0x383848))
            end
        end
        for strand, colour in ipairs({ 0xffd860, 0x80e0ff, 0xff90d0 }) do
            rooms.strand(shapes, 14, 0.05, 0.14, tint("gleam", colour), function(share)
                local angle, out = 7 * share + strand * 2.1, 0.3 + 4 * share
                return 7.5 + out * math.cos(angle), 2 + 10 * share, 7.5 + out * math.sin(angle)
            end)
        end
    end)
    rooms.spread(chunk, 4, 0, 2.6, function(x, z, nth)
        geometry.dot(chunk, x, 4.5 + 1.6 * nth, z, common.pick(chunk, STORIES))
    end)
end
