-- A fat book. Another lies open inside it, and its story rises from between the pages.
local common = require "inward:lib/common"
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local tint = pigments.tint
local PAPER = tint("fibre", 0xf4ecd8)
local COVERS = { 0x983040, 0x285898, 0x307048, 0x603888 }
local STORIES = {
    "inward:forest", "inward:city", "inward:coral", "inward:galaxy", "inward:isles", "inward:tree",
    "inward:planet_realm",
}

local function open_book(chunk, shapes, cover)
    for side = -1, 1, 2 do
        local function leaves(y, thickness, width, block)
            shapes:box(7.5, y, 7.5 - width * 0.7, 7.5 + side * width, y + thickness, 7.5 + width * 0.7, block)
                :tilt(-side * 0.25, 1, 0)
        end
        leaves(2, 0.3, 4, cover)
        leaves(2.3, 0.6, 3.7, PAPER)
        for z = 5.5, 9.6, 0.5 do
            local last = 2 + 1.3 * chunk:random()
            shapes:rod(7.5 + side * 0.5, 2.58, z, 7.5 + side * last, 2.45 + 0.25 * last, z, 0.06, 0.06,
                tint("night", 0x383848))
        end
    end
end

return function(chunk)
    local colour = common.pick(chunk, COVERS)
    local cover = tint("paint", colour)
    rooms.hall(chunk, tint("fibre", colour), tint("night", colour))
    chunk:sculpt(2, function(shapes)
        open_book(chunk, shapes, tint("agate", 0xc89030))
        for strand, light in ipairs({ 0xffd860, 0x80e0ff, 0xff90d0 }) do
            rooms.strand(shapes, 14, 0.04, 0.1, tint("gleam", light), function(share)
                local angle, out = 7 * share + strand * 2.1, 0.2 + 2.6 * share
                return 7.5 + out * math.cos(angle), 2.5 + 7 * share, 7.5 + out * math.sin(angle)
            end)
        end
    end)
    rooms.spread(chunk, 3, 0, 1.8, function(x, z, nth)
        geometry.dot(chunk, x, 4.5 + 1.3 * nth, z, common.pick(chunk, STORIES))
    end)

    rooms.wrap(chunk, 0, 0, cover)
    chunk:box(2, 0, 0, 13, 15, 14, PAPER, cover)
    for x = 3, 12, 3 do
        chunk:box(x, 0, 0, x, 15, 0, tint("fibre", 0xd8c8a8))
    end
    for _, y in ipairs({ 2, 11, 13 }) do
        chunk:box(0, y, 15, 15, y, 15, tint("agate", 0xe8b83c))
    end
    rooms.pierce(chunk, 0)
end
