-- A tangle of twigs and leaves, thinning out toward the air.
local common = require "inward:lib/common"

-- Spread evenly over the hollow's wall, where they cannot be seen from outside or block a way.
local function bloom(chunk, x, y, z, flowers)
    local count = 64
    for nth = 1, count do
        local up = 1 - (2 * nth - 1) / count
        local out = math.sqrt(1 - up * up)
        local at_x, at_y, at_z = x + 0.5 + 5 * out * math.cos(nth * 2.4), y + 0.5 + 5 * up,
            z + 0.5 + 5 * out * math.sin(nth * 2.4)
        if chunk:get(at_x, at_y, at_z) == chunk:block() then
            chunk:set(at_x, at_y, at_z, flowers[nth % #flowers + 1])
        end
    end
end

return function(chunk, accent, flowers)
    local leaf = chunk:block()
    chunk:fill(leaf)
    -- The same in every block, so that a closed one looks like its real self.
    for nth = 1, 36 do
        local x, y, z = nth * 13.11 % 16, nth * 10.74 % 16, nth * 8.8 % 16
        chunk:sphere(x, y, z, 2.1, nth % 3 == 0 and accent or "core:air")
    end
    local x, y, z = common.burrow(chunk, 4.5)
    chunk:line(x - 5, y - 4, z - 2, x + 5, y - 2, z + 3, 0.7, "inward:wood")
    chunk:line(x, y - 3, z, x + 2, y + 4, z - 3, 0.5, "inward:wood")
    common.weather(chunk, 4, 0.5, 1.6)
    if flowers then
        bloom(chunk, x, y, z, flowers)
    end
    -- A dive that goes on from the hollow meets a leaf or a shoot, and not the same tangle again.
    chunk:sphere(x, y, z, 5.5, accent, leaf)
    chunk:sphere(x, y - 3, z, 4.6, "inward:stem", accent)
    for nth = 0, 11 do
        chunk:set(x + 0.5 + 2.6 * math.cos(nth * 2.4), y - 2 + nth * 0.4, z + 0.5 + 2.6 * math.sin(nth * 2.4), accent)
    end
end
