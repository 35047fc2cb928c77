---@meta
-- What Inward gives to scripts, for the Lua language server. docs/lua.md has the details.

---@alias Block string A name such as "inward:stone", or with a variant "inward:paint#3080ff".

---The 16×16×16 cells inside a block. They run from 0 to 15 with y up, and start as air.
---@class Chunk
local Chunk = {}

---One cell.
---@param x number
---@param y number
---@param z number
---@param block Block
---@param only? Block Replaces just this block.
function Chunk:set(x, y, z, block, only) end

---Every cell.
---@param block Block
---@param only? Block Replaces just this block.
function Chunk:fill(block, only) end

---A box, both corners included.
---@param x0 number
---@param y0 number
---@param z0 number
---@param x1 number
---@param y1 number
---@param z1 number
---@param block Block
---@param only? Block Replaces just this block.
function Chunk:box(x0, y0, z0, x1, y1, z1, block, only) end

---A ball. The middle of the chunk is at 7.5.
---@param x number
---@param y number
---@param z number
---@param radius number
---@param block Block
---@param only? Block Replaces just this block.
function Chunk:sphere(x, y, z, radius, block, only) end

---A rod with round ends.
---@param x0 number
---@param y0 number
---@param z0 number
---@param x1 number
---@param y1 number
---@param z1 number
---@param radius number
---@param block Block
---@param only? Block Replaces just this block.
function Chunk:line(x0, y0, z0, x1, y1, z1, radius, block, only) end

---Each cell by a chance from 0 to 1.
---@param chance number
---@param block Block
---@param only? Block Replaces just this block.
function Chunk:scatter(chance, block, only) end

---Where the noise lies from `low` up to `high`.
---@param period 2|4|8|16
---@param channel number
---@param low number
---@param high number
---@param block Block
---@param only? Block Replaces just this block.
function Chunk:noise(period, channel, low, high, block, only) end

---Corridors that join 4×4×4 rooms.
---@param block Block
---@param only? Block Replaces just this block.
function Chunk:maze(block, only) end

---The top `depth` cells beneath `cover`.
---@param depth number
---@param cover Block
---@param block Block
---@param only? Block Replaces just this block.
function Chunk:coat(depth, cover, block, only) end

---The air just above `ground`, by chance.
---@param chance number
---@param ground Block
---@param block Block
function Chunk:sprout(chance, ground, block) end

---Wears away the sides that touch air or liquid.
---@param period 2|4|8|16
---@param channel number
---@param least number
---@param most number
function Chunk:erode(period, channel, least, most) end

---Paints shapes over 1 to 3 levels, on top of what is there. It can be called once.
---@param levels integer
---@param paint fun(shapes: Shapes)
function Chunk:sculpt(levels, paint) end

---A cell's block, or nil outside.
---@param x number
---@param y number
---@param z number
---@return Block?
function Chunk:get(x, y, z) end

---The highest y that is not air, or -1.
---@param x number
---@param z number
---@return integer
function Chunk:top(x, z) end

---Its own name.
---@return Block
function Chunk:block() end

---Whether a player put it there.
---@return boolean
function Chunk:placed() end

---The generated block at an offset of up to 2.
---@param dx number
---@param dy number
---@param dz number
---@return Block
function Chunk:neighbour(dx, dy, dz) end

---Whether that neighbour is air or liquid.
---@param dx number
---@param dy number
---@param dz number
---@return boolean
function Chunk:exposed(dx, dy, dz) end

---The block so many levels up, from 1 to 8.
---@param levels number
---@return Block?
function Chunk:ancestor(levels) end

---For a block of a landscape: its generator, and its place there.
---@return string? generator
---@return integer? x
---@return integer? y
---@return integer? z
function Chunk:realm() end

---A fraction, or a whole number with both ends included.
---@param low? number
---@param high? number
---@return number
function Chunk:random(low, high) end

---A function like `random`, whose stream the chunk across that face gets too.
---@param dx number
---@param dy number
---@param dz number
---@return fun(low?: number, high?: number): number
function Chunk:shared(dx, dy, dz) end

---The noise at a cell, from 0 to 1.
---@param period 2|4|8|16
---@param channel number
---@param x number
---@param y number
---@param z number
---@return number
function Chunk:noise_at(period, channel, x, y, z) end

-- The rest is for the scripts of landscapes. docs/landscapes.md has the details.

---What `sculpt` gives. Lengths are in the chunk's cells, and need not be whole.
---@class Shapes
local Shapes = {}

---A ball.
---@param x number
---@param y number
---@param z number
---@param radius number
---@param block Block
---@param only? Block Replaces just this block.
---@return Shapes
function Shapes:ball(x, y, z, radius, block, only) end

---A rod with round ends, which may taper.
---@param x0 number
---@param y0 number
---@param z0 number
---@param x1 number
---@param y1 number
---@param z1 number
---@param radius number
---@param end_radius number
---@param block Block
---@param only? Block Replaces just this block.
---@return Shapes
function Shapes:rod(x0, y0, z0, x1, y1, z1, radius, end_radius, block, only) end

---The same with six sides and flat ends.
---@param x0 number
---@param y0 number
---@param z0 number
---@param x1 number
---@param y1 number
---@param z1 number
---@param radius number
---@param end_radius number
---@param block Block
---@param only? Block Replaces just this block.
---@return Shapes
function Shapes:prism(x0, y0, z0, x1, y1, z1, radius, end_radius, block, only) end

---A level ring.
---@param x number
---@param y number
---@param z number
---@param radius number
---@param tube_radius number
---@param block Block
---@param only? Block Replaces just this block.
---@return Shapes
function Shapes:ring(x, y, z, radius, tube_radius, block, only) end

---A box between two points.
---@param x0 number
---@param y0 number
---@param z0 number
---@param x1 number
---@param y1 number
---@param z1 number
---@param block Block
---@param only? Block Replaces just this block.
---@return Shapes
function Shapes:box(x0, y0, z0, x1, y1, z1, block, only) end

---Wherever the noise lies from `low` to `high`.
---@param period number
---@param low number
---@param high number
---@param block Block
---@param only? Block Replaces just this block.
---@return Shapes
function Shapes:noise(period, low, high, block, only) end

---Multiplies the last ball's three radii.
---@param x number
---@param y number
---@param z number
---@return Shapes
function Shapes:stretch(x, y, z) end

---Turns the last shape's upright axis to a direction.
---@param dx number
---@param dy number
---@param dz number
---@return Shapes
function Shapes:tilt(dx, dy, dz) end

---Moves the last shape's surface in and out by noise.
---@param depth number
---@param period number
---@return Shapes
function Shapes:rough(depth, period) end

---Keeps only the outside of the last shape.
---@param thickness number
---@return Shapes
function Shapes:hollow(thickness) end

---Paints each of its finest cells only by chance.
---@param chance number
---@return Shapes
function Shapes:scatter(chance) end

---Grows stalks out of the finest surface.
---@param chance number
---@param length integer The most, in the finest cells.
---@param stalk Block
---@param tip Block
---@param only? Block Grows on just this block.
---@return Shapes
function Shapes:sprout(chance, length, stalk, tip, only) end

---Makes tinted blocks on the finest surface lighter or darker.
---@param share number
---@return Shapes
function Shapes:mottle(share) end

---@class Heightmap
---@field width integer
---@field height integer
---@field noiseSeed integer
local Map = {}

---A grid of floats that start at 0.
---@param width number
---@param height number
---@return Heightmap
function Heightmap(width, height) end

---Adds a number or a map.
---@param other number|Heightmap
function Map:add(other) end

---Subtracts a number or a map.
---@param other number|Heightmap
function Map:sub(other) end

---Multiplies by a number or a map.
---@param other number|Heightmap
function Map:mul(other) end

---Raises to a number or a map.
---@param other number|Heightmap
function Map:pow(other) end

---Keeps at most a number or a map.
---@param other number|Heightmap
function Map:min(other) end

---Keeps at least a number or a map.
---@param other number|Heightmap
function Map:max(other) end

---`math.abs` of each dot.
function Map:abs() end

---`math.floor` of each dot.
function Map:floor() end

---`math.ceil` of each dot.
function Map:ceil() end

---Rounds each dot.
function Map:round() end

---`math.sin` of each dot.
function Map:sin() end

---`math.cos` of each dot.
function Map:cos() end

---`math.tan` of each dot.
function Map:tan() end

---Blends towards `other`.
---@param other number|Heightmap
---@param share number|Heightmap
function Map:mixin(other, share) end

---Adds OpenSimplex2.
---@param offset number[]
---@param scale number
---@param octaves? number
---@param multiplier? number
---@param shift_x? Heightmap
---@param shift_y? Heightmap
function Map:noise(offset, scale, octaves, multiplier, shift_x, shift_y) end

---Adds cellular noise.
---@param offset number[]
---@param scale number
---@param octaves? number
---@param multiplier? number
---@param shift_x? Heightmap
---@param shift_y? Heightmap
function Map:cellnoise(offset, scale, octaves, multiplier, shift_x, shift_y) end

---Stretches it.
---@param width number
---@param height number
---@param interpolation "nearest"|"linear"|"cubic"
function Map:resize(width, height, interpolation) end

---Keeps a part of it.
---@param x number
---@param y number
---@param width number
---@param height number
function Map:crop(x, y, width, height) end

---A dot, counted from 0.
---@param x number
---@param y number
---@return number
function Map:at(x, y) end

---Writes it as greys, under `inward terrain` and the console.
---@param path string
function Map:dump(path) end

---@class Fragment
---@field size integer[]
local Fragment = {}

---Trims the air around it.
function Fragment:crop() end

---Builds it, by its least corner.
---@param position number[]
---@param turns? number
function Fragment:place(position, turns) end

generation = {}

---Copies the box between two corners.
---@param from number[]
---@param to number[]
---@param crop? boolean
---@return Fragment
function generation.create_fragment(from, to, crop) end

---Reads a `.vox` file.
---@param path string
---@return Fragment
function generation.load_fragment(path) end

---Writes one, under `inward terrain` and the console.
---@param fragment Fragment
---@param path string
function generation.save_fragment(fragment, path) end

block = {}

---The number that placements know a block by.
---@param name Block
---@return number
function block.index(name) end

---The reverse of `index`.
---@param index number
---@return Block
function block.name(index) end

---Splits `pack:file`.
---@param path string
---@return string pack
---@return string file
function parse_path(path) end

---Whether a table is a list.
---@param value table
---@return boolean
function is_array(value) end

---@type integer
SEED = nil

---@type string
PACK_ID = nil

---@type string
__DIR__ = nil

---@type string
__FILE__ = nil

---@type table<string, function>
file = {}

---@type table<string, function>
json = {}

---@type table<string, function>
toml = {}

---@type table<string, function>
vec2 = {}

---@type table<string, function>
vec3 = {}

---@type table<string, function>
vec4 = {}
