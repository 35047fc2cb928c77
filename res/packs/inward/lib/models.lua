-- For blocks that are made of a few boxes, and whose variant says how they lie and look.
local models = {}

-- A variant's bits. The lowest two are a quarter turn each.
models.UPPER, models.LATER, models.ON = 16, 32, 64

function models.variant(chunk)
    return tonumber(chunk:block():match("#(%x+)") or "0", 16)
end

function models.has(variant, flag)
    return bit.band(variant, flag) ~= 0
end

-- A function that paints a box, turned as the block is. Whoever placed it looked toward -z.
-- With `folded`, the model's x and z change places.
function models.painter(chunk, folded)
    local turns = models.variant(chunk) % 4
    local function turned(x, z)
        if folded then
            x, z = z, x
        end
        for _ = 1, turns do
            x, z = z, 15 - x
        end
        return x, z
    end
    return function(x, y, z, to_x, to_y, to_z, block)
        x, z = turned(x, z)
        to_x, to_z = turned(to_x, to_z)
        chunk:box(x, y, z, to_x, to_y, to_z, block)
    end
end

-- An interior that paints a creature, which faces -z. Each row is a box and its block. That is
-- mirrored too, so only the left half is listed.
function models.body(rows)
    return function(chunk)
        for _, row in ipairs(rows) do
            local x, y, z, to_x, to_y, to_z, block = unpack(row)
            chunk:box(x, y, z, to_x, to_y, to_z, block)
            chunk:box(15 - x, y, z, 15 - to_x, to_y, to_z, block)
        end
    end
end

return models
