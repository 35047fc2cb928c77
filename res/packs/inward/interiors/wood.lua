-- Bark around a hollow heart, where growth rings rise in tiers and resin glows.
local common = require "inward:lib/common"
local geometry = require "inward:lib/shapes"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local AIR = "core:air"
local tint = pigments.tint
local WOOD = "inward:wood"
local RINGS = { { 0xe8c080, 0xa06030 }, { 0xe09060, 0x883820 }, { 0xf0e0b0, 0xb08848 } }

-- A trunk that stands free has furrows in its bark.
local function furrow(chunk)
    for _, face in ipairs(common.FACES) do
        if face[2] == 0 and chunk:exposed(unpack(face)) then
            for _, u in ipairs({ 0, 4, 7, 11, 15 }) do
                local x, _, z = common.on_face(face, u, 0, 0)
                chunk:box(x, 0, z, x, 15, z, AIR)
            end
        end
    end
end

return function(chunk)
    local pale, dark = unpack(common.pick(chunk, RINGS))
    local resin = tint("gleam", 0xffa828)
    rooms.hall(chunk, "inward:timber", tint("fibre", dark))
    chunk:sculpt(2, function(shapes)
        for ring = 1, 9 do
            shapes:ring(7.5, 1.2 + 0.045 * ring * ring, 7.5, 0.4 + 0.65 * ring, 0.55,
                tint("fibre", ring % 2 == 0 and pale or dark), AIR)
                :rough(0.15, 2)
        end
        shapes:ball(7.5, 1.5, 7.5, 1.3, resin, AIR):stretch(1, 0.4, 1)
        rooms.spread(chunk, 8, 0.5, 4.5, function(x, z)
            local y = 6.5 + 5 * chunk:random()
            shapes:rod(x, 14, z, x, y + 0.9, z, 0.16, 0.04, resin, AIR)
            shapes:rod(x, y + 1, z, x, y, z, 0.04, 0.36, resin)
        end)
        shapes:mottle(0.12):sprout(0.004, 4, tint("fibre", dark), resin):sprout(0.006, 1, resin, "inward:mushroom")
        shapes:sprout(0.025, 3, tint("fibre", dark), tint("gel", 0x88a038), tint("fibre", dark))
    end)
    if chunk:random(1, 3) == 1 then
        chunk:set(7, 4, 7, "inward:amber")
    end
    chunk:set(9, 4, 9, "inward:gold")
    if not chunk:placed() then
        rooms.thicken(chunk)
    end
    rooms.close(chunk)
    -- The rings show on a cut end.
    for _, y in ipairs({ 0, 15 }) do
        for ring, radius in ipairs({ 6.2, 5, 4, 2.6 }) do
            local outer, inner = WOOD, "inward:timber"
            if ring % 2 == 0 then
                outer, inner = inner, outer
            end
            geometry.disc(chunk, y, radius, inner, outer)
        end
    end
    if not chunk:placed() then
        furrow(chunk)
    end
end
