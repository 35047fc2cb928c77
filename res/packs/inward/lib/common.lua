-- What several interiors share.
local common = {}

local AIR = "core:air"

common.FACES = { { -1, 0, 0 }, { 1, 0, 0 }, { 0, -1, 0 }, { 0, 1, 0 }, { 0, 0, -1 }, { 0, 0, 1 } }

-- The cell at (u, v) on a face, `depth` cells in from it.
function common.on_face(face, u, v, depth)
    local along = face[1] + face[2] + face[3] < 0 and depth or 15 - depth
    if face[1] ~= 0 then
        return along, v, u
    elseif face[2] ~= 0 then
        return u, along, v
    end
    return u, v, along
end

-- Cuts a passage in from a face, two cells square, or one in a block that a player has placed. The
-- chunk across that face picks the same place, so the two meet. It keeps off the middle, so that no
-- block can be seen clean through.
function common.door(chunk, face, length, block)
    local draw = chunk:shared(unpack(face))
    local u, v = draw(2, 5) + 7 * draw(0, 1), draw(2, 5) + 7 * draw(0, 1)
    local x, y, z = common.on_face(face, u, v, 0)
    local wider = chunk:placed() and 0 or 1
    local to_x, to_y, to_z = common.on_face(face, u + wider, v + wider, length)
    chunk:box(x, y, z, to_x, to_y, to_z, block or AIR)
    return common.on_face(face, u + 0.5, v + 0.5, length)
end

-- A chamber, with a tunnel to a door in each face. Returns the chamber's centre.
function common.burrow(chunk, radius, block)
    local x, y, z = chunk:random(7, 8), chunk:random(6, 8), chunk:random(7, 8)
    for _, face in ipairs(common.FACES) do
        local door_x, door_y, door_z = common.door(chunk, face, 3, block)
        chunk:line(door_x, door_y, door_z, x, y, z, 1.3, block or AIR)
    end
    chunk:sphere(x, y, z, radius, block or AIR)
    return x, y, z
end

-- Turns the heart of a block into others, so that a dive does not meet the same block again.
function common.line_with(chunk, first, second)
    chunk:sphere(7.5, 7.2, 7.5, 6.2, first, chunk:block())
    chunk:noise(4, 3, 0.55, 1, second, first)
end

-- Roughens the sides that face air or water. What a player has placed stays flush with its cube.
function common.weather(chunk, period, least, most)
    if not chunk:placed() then
        chunk:erode(period, 0, least, most)
    end
end

-- How many of the nearest eight ancestors are the given block.
function common.count_ancestors(chunk, block)
    local count = 0
    for nth = 1, 8 do
        if chunk:ancestor(nth) == block then
            count = count + 1
        end
    end
    return count
end

function common.pick(chunk, choices)
    return choices[chunk:random(1, #choices)]
end

-- The twelve edges of a cube.
function common.frame(chunk, low, high, block)
    for _, u in ipairs({ low, high }) do
        for _, v in ipairs({ low, high }) do
            chunk:box(low, u, v, high, u, v, block)
            chunk:box(u, low, v, u, high, v, block)
            chunk:box(u, v, low, u, v, high, block)
        end
    end
end

-- Spikes that point at a centre from the wall of a round chamber.
function common.spikes(chunk, x, y, z, radius, count, block)
    for _ = 1, count do
        local dx, dy, dz = chunk:random() - 0.5, chunk:random() - 0.7, chunk:random() - 0.5
        local far = radius / math.sqrt(dx * dx + dy * dy + dz * dz + 1e-9)
        local near = far * (0.6 + 0.25 * chunk:random())
        chunk:line(x + dx * far, y + dy * far, z + dz * far,
            x + dx * near, y + dy * near, z + dz * near, 0.6, block)
    end
end

-- For a clear block that is full of itself. Specks in every block at every level would add up to
-- a fog, so they are 16 times rarer with each level of the same block above.
function common.may_hold_specks(chunk)
    local chance = 1
    for up = 1, 8 do
        if chunk:ancestor(up) ~= chunk:block() then
            break
        end
        chance = chance / 16
    end
    return chunk:random() < chance
end

return common
