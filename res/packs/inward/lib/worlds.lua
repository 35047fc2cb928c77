-- The kinds of planet, and the space around one.
local worlds = {}

-- From the hottest. `heat` is the least starlight that each has, against the living world's. An
-- `inward:orbit` of the kind's colour holds one.
worlds.KINDS = {
    { heat = 1.9, colour = "ff7038", realm = "inward:volcano_realm" },
    { heat = 1.25, colour = "f0b870", realm = "inward:desert_realm" },
    { heat = 0.95, colour = "58c8f0", realm = "inward:ocean_realm" },
    { heat = 0.6, colour = "c888f0", realm = "inward:fungus_realm" },
    { heat = 0.27, colour = "e0f0ff", realm = "inward:glacier_realm" },
    { heat = 0, colour = "b0b0b8", realm = "inward:luna_realm" },
}

function worlds.orbit_for(heat)
    for _, kind in ipairs(worlds.KINDS) do
        if heat >= kind.heat then
            return "inward:orbit#" .. kind.colour
        end
    end
end

-- A planet in the middle, and its moon.
function worlds.fill(chunk, realm)
    chunk:set(8, 8, 8, realm)
    if realm ~= "inward:luna_realm" then
        chunk:set(8 + 2 * (2 * chunk:random(0, 1) - 1), 8, 6, "inward:luna_realm")
    end
end

return worlds
