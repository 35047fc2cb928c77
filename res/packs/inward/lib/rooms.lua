-- A room is a skin of the block itself around a sculpted place. Its walls are of other blocks, so that
-- a dive goes on to something new whichever way it turns.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"

local rooms = {}

local AIR = "core:air"
local RARITIES = {
    "inward:shrine", "inward:clockwork", "inward:city", "inward:isles", "inward:tree", "inward:rainbow",
    "inward:library", "inward:pearl", "inward:coral", "inward:house", "inward:gas_giant", "inward:jellyfish",
    "inward:black_hole", "inward:comet", "inward:forest", "inward:shell", "inward:fur", "inward:book",
}

-- The tinted blocks that hold rooms.
local KINDS = {
    "mineral", "fibre", "opal", "humus", "frost", "biofilm", "agate", "plasma", "grit", "protein", "clay",
    "lattice", "gel", "paint", "night",
}
-- For their skins: a noise's period, and the band of it that is dark. A narrow band gives veins.
local MARKS = {
    mineral = { 8, 0.47, 0.53 }, fibre = { 4, 0.46, 0.54 }, opal = { 4, 0.66, 1 }, humus = { 2, 0.6, 1 },
    frost = { 16, 0.48, 0.52 }, biofilm = { 4, 0.62, 0.74 }, agate = { 16, 0.44, 0.56 }, plasma = { 8, 0.44, 0.56 },
    grit = { 2, 0.55, 1 }, protein = { 4, 0.6, 1 }, lattice = { 8, 0.48, 0.52 }, gel = { 8, 0.6, 0.68 },
}

-- The same blocks, but any of a kind that the chunk already lies in becomes another, in its colour.
function rooms.fresh(chunk, ...)
    local blocks, stale = { ... }, chunk:block()
    for up = 1, 8 do
        stale = stale .. " " .. (chunk:ancestor(up) or "")
    end
    for nth, block in ipairs(blocks) do
        local kind, colour = block:match(":(%a+)(#.*)")
        if kind and stale:find(":" .. kind, 1, true) then
            local at = chunk:random(1, #KINDS)
            while stale:find(":" .. KINDS[at], 1, true) do
                at = at % #KINDS + 1
            end
            blocks[nth] = "inward:" .. KINDS[at] .. colour
        end
    end
    return unpack(blocks)
end

-- One whole face of the chunk, from one depth to another.
local function sheet(chunk, face, near, far, block, only)
    local x, y, z = common.on_face(face, 0, 0, near)
    local to_x, to_y, to_z = common.on_face(face, 15, 15, far)
    chunk:box(x, y, z, to_x, to_y, to_z, block, only)
end

-- The same for all six faces.
function rooms.wrap(chunk, near, far, block, only)
    for _, face in ipairs(common.FACES) do
        sheet(chunk, face, near, far, block, only)
    end
end

local function patch(chunk, first, second, third)
    chunk:noise(8, 1, 0.52, 1, second or first, first)
    chunk:noise(4, 2, 0.66, 1, third or first, first)
end

-- Fills the chunk with a block, and with patches of up to two more.
function rooms.rock(chunk, ...)
    local first, second, third = rooms.fresh(chunk, ...)
    chunk:fill(first)
    patch(chunk, first, second, third)
end

-- The same around a hall whose walls are whole cells.
function rooms.hall(chunk, ...)
    local first, second, third = rooms.fresh(chunk, ...)
    chunk:fill(first)
    chunk:sphere(7.5, 7.5, 7.5, 8.3, AIR)
    rooms.wrap(chunk, 0, 1, first)
    patch(chunk, first, second, third)
end

-- A round cave, whose walls may be studded with single blocks.
function rooms.cave(shapes, studs, chance)
    shapes:ball(7.5, 7.5, 7.5, 6.4, AIR):rough(0.45, 2.5):rough(0.1, 0.6)
    if studs then
        shapes:ball(7.5, 7.5, 7.5, 6.4, studs):rough(0.45, 2.5):rough(0.1, 0.6):hollow(0.07):scatter(chance)
    end
end

-- Rimmed pores in a round wall: a wide one on each axis, which a dive fits through, and eight between.
function rooms.pores(shapes, wall_radius, rim)
    local function pore(dx, dy, dz, radius)
        local out = math.sqrt(wall_radius * wall_radius - radius * radius)
        local x, y, z = 7.5 + dx * out, 7.5 + dy * out, 7.5 + dz * out
        shapes:ball(x, y, z, radius, AIR)
        shapes:ring(x, y, z, radius, 0.24, rim):tilt(dx, dy, dz)
    end
    for _, face in ipairs(common.FACES) do
        pore(face[1], face[2], face[3], 2.2)
    end
    for corner = 0, 7 do
        local lean = 1.155
        pore((corner % 2 - 0.5) * lean, (math.floor(corner / 2) % 2 - 0.5) * lean,
            (math.floor(corner / 4) - 0.5) * lean, 1.2)
    end
end

-- Rolling ground, on which single blocks may stand.
function rooms.ground(shapes, height, roughness, block, plants, chance)
    if plants then
        shapes:box(-4, -4, -4, 19, height + 0.07, 19, plants, AIR):rough(roughness, 3):hollow(0.07):scatter(chance)
    end
    shapes:box(-4, -4, -4, 19, height, 19, block, AIR):rough(roughness, 3)
end

-- Calls `visit` with the x and z of so many places, spread evenly between two distances from the middle.
function rooms.spread(chunk, count, near, far, visit)
    local turn = chunk:random() * 2 * math.pi
    for nth = 1, count do
        local out = math.sqrt(near * near + (far * far - near * near) * (nth - 0.5) / count)
        visit(7.5 + out * math.cos(turn + nth * 2.4), 7.5 + out * math.sin(turn + nth * 2.4), nth)
    end
end

-- A bent rod. `path` gives its point at each share of the way, and it tapers from one radius to another.
function rooms.strand(shapes, steps, radius, end_radius, block, path)
    local x, y, z = path(0)
    for step = 1, steps do
        local to_x, to_y, to_z = path(step / steps)
        local taper = (end_radius - radius) / steps
        shapes:rod(x, y, z, to_x, to_y, to_z, radius + taper * (step - 1), radius + taper * step, block)
        x, y, z = to_x, to_y, to_z
    end
end

-- Makes the skin two cells thick where it faces air, so that it can be worn away. The wall moves in.
function rooms.thicken(chunk)
    local wall = chunk:get(1, 1, 1)
    for _, face in ipairs(common.FACES) do
        if chunk:exposed(unpack(face)) then
            sheet(chunk, face, 1, 1, chunk:block())
            sheet(chunk, face, 2, 2, wall, AIR)
        end
    end
end

-- Marks a tinted skin, so that a wall of them is not one flat colour.
local function mark(chunk)
    local skin = chunk:block()
    local marks = MARKS[skin:match("^inward:(%a+)")]
    if marks then
        local period, low, high = unpack(marks)
        chunk:noise(period, 5, low, high, pigments.shade(chunk, -0.24), skin)
        chunk:noise(4, 6, 0.54, 1, pigments.shade(chunk, -0.1), skin)
    end
end

-- Puts the skin on, with a hole in each face that leads to the air inside. One room in seven gets
-- something rare. A block that `weathers` is worn where it faces air, and has wider holes.
function rooms.close(chunk, weathers)
    weathers = weathers and not chunk:placed()
    if weathers then
        rooms.thicken(chunk)
    end
    rooms.wrap(chunk, 0, 0, chunk:block())
    if not chunk:placed() then
        mark(chunk)
    end
    rooms.pierce(chunk, weathers and 1 or 0)
    if chunk:random(1, 7) == 1 then
        chunk:set(chunk:random(6, 9), 8, chunk:random(6, 9), common.pick(chunk, RARITIES))
    end
    if weathers then
        chunk:erode(8, 0, -0.3, 1.45)
    end
end

function rooms.pierce(chunk, wider)
    for _, face in ipairs(common.FACES) do
        local draw = chunk:shared(unpack(face))
        local u, v = draw(4, 10), draw(6, 10)
        for depth = 0, 7 do
            local x, y, z = common.on_face(face, u, v, depth)
            if depth > 2 and chunk:get(x, y, z) == AIR then
                break
            end
            local to_x, to_y, to_z = common.on_face(face, u + wider, v + wider, depth)
            chunk:box(x, y, z, to_x, to_y, to_z, AIR)
        end
    end
end

return rooms
