-- A Menger sponge in base four: two rounds of it here, and two more in each block.
local function drill(chunk, low_u, low_v, size)
    local high_u, high_v = low_u + size - 1, low_v + size - 1
    chunk:box(0, low_u, low_v, 15, high_u, high_v, "core:air")
    chunk:box(low_u, 0, low_v, high_u, 15, high_v, "core:air")
    chunk:box(low_u, low_v, 0, high_u, high_v, 15, "core:air")
end

return function(chunk)
    chunk:fill("inward:sponge")
    drill(chunk, 4, 4, 8)
    for u = 1, 13, 4 do
        for v = 1, 13, 4 do
            drill(chunk, u, v, 2)
        end
    end
end
