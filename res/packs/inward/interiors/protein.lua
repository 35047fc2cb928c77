-- Helices, a barrel or a rotor around a bright core, with molecules in its grip.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local tint = pigments.tint
local WALLS = { { 0x2858a0, 0x3878c0 }, { 0x208070, 0x38a088 }, { 0x884088, 0xa858a0 } }
local COILS = { 0xf85048, 0xffc838, 0xf0f0f0, 0x70e050, 0xff8c30 }

local function helices(chunk, shapes)
    rooms.spread(chunk, 5, 1.6, 3.6, function(x, z, nth)
        local lean_x, lean_z, height = (z - 7.5) * 0.9, (7.5 - x) * 0.9, 6 + 3 * chunk:random()
        rooms.strand(shapes, 26, 0.2, 0.2, tint("paint", COILS[nth]), function(share)
            local along = share - 0.5
            return x + lean_x * along + 0.6 * math.cos(22 * share), 7.5 + height * along,
                z + lean_z * along + 0.6 * math.sin(22 * share)
        end)
    end)
end

local function barrel(chunk, shapes)
    local from, to = common.pick(chunk, COILS), common.pick(chunk, pigments.RAINBOW)
    for stave = 1, 11 do
        local colour = pigments.blend({ from, to, from }, stave / 11)
        rooms.strand(shapes, 6, 0.3, 0.12, tint("paint", colour), function(share)
            local angle, out = stave * 0.571 + 1.6 * share, 1.5 + 0.9 * math.sin(math.pi * share)
            return 7.5 + out * math.cos(angle), 2 + 7 * share, 7.5 + out * math.sin(angle)
        end)
    end
end

-- The mill that makes a cell's fuel.
local function rotor(chunk, shapes)
    shapes:rod(7.5, 1, 7.5, 7.5, 5.5, 7.5, 0.4, 0.25, tint("paint", COILS[3]))
    for tier = 1, 3 do
        local block, count = tint("paint", common.pick(chunk, COILS)), 18 - 4 * tier
        for nth = 1, count do
            local dx, dz = math.cos(nth * 6.283 / count), math.sin(nth * 6.283 / count)
            local x, y, z = 7.5 + dx * (4.2 - 0.8 * tier), 1.2 + 1.5 * tier, 7.5 + dz * (4.2 - 0.8 * tier)
            shapes:rod(7.5, y - 0.6, 7.5, x, y, z, 0.06, 0.1, tint("gleam", 0xc0f0ff))
            shapes:ball(x, y, z, 0.5, block):rough(0.1, 0.5)
        end
    end
end

return function(chunk)
    local dark, pale = unpack(common.pick(chunk, WALLS))
    rooms.hall(chunk, tint("lattice", dark), tint("opal", pale), tint("plasma", dark))
    chunk:sculpt(2, function(shapes)
        common.pick(chunk, { helices, barrel, rotor })(chunk, shapes)
        shapes:ball(7.5, 5.5, 7.5, 0.6, tint("gleam", 0xffffff))
        shapes:mottle(0.09)
    end)
    chunk:box(7, 7, 7, 7, 8, 7, "inward:molecule")
    rooms.close(chunk)
end
