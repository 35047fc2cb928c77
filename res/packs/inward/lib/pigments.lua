-- The four blocks that take any colour, by 0xRRGGBB.
local pigments = {}

-- Any tinted block of this pack, as in tint("opal", 0x3080ff).
function pigments.tint(name, colour)
    return ("inward:%s#%06x"):format(name, colour)
end

for _, name in ipairs({ "paint", "gel", "gleam", "mist" }) do
    pigments[name] = function(colour)
        return pigments.tint(name, colour)
    end
end

pigments.RAINBOW = { 0xf04848, 0xf89838, 0xf8e048, 0x58c858, 0x40a0f0, 0x8860e0 }

-- The colour at `share` of the way through a list of them.
function pigments.blend(colours, share)
    local place = math.max(0, math.min(share, 0.9999)) * (#colours - 1)
    local from, to = colours[math.floor(place) + 1], colours[math.floor(place) + 2]
    local colour = 0
    for shift = 0, 16, 8 do
        local low, high = bit.band(bit.rshift(from, shift), 255), bit.band(bit.rshift(to, shift), 255)
        colour = colour + bit.lshift(math.floor(low + (high - low) * (place % 1)), shift)
    end
    return colour
end

-- A pigment's own block, a share of the way to black if that is negative, or else to white.
function pigments.shade(chunk, share)
    local name, variant = chunk:block():match("^([^#]*)#?(.*)")
    local colour = variant == "" and 0xffffff or tonumber(variant:sub(-6), 16)
    return ("%s#%06x"):format(name, math.max(1, pigments.blend({ 0, colour, 0xffffff }, (share + 1) / 2)))
end

return pigments
