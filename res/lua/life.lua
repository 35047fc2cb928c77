---@meta
-- What Inward gives to behaviours and minds, for the Lua language server.

---A block in play. docs/behaviours.md has the details.
---@class LiveBlock
local LiveBlock = {}

---Its type, without a variant.
---@return Block
function LiveBlock:name() end

---Its variant as a number.
---@return integer
function LiveBlock:variant() end

---Its `group` in blocks.toml, or "".
---@return string
function LiveBlock:group() end

---Whether it is solid.
---@return boolean
function LiveBlock:solid() end

---Whether it is air with nothing built inside.
---@return boolean
function LiveBlock:free() end

---Whether play put it there.
---@return boolean
function LiveBlock:placed() end

---Whether it has edits inside.
---@return boolean
function LiveBlock:built() end

---The block at an offset of up to 64.
---@param dx integer
---@param dy integer
---@param dz integer
---@return LiveBlock?
function LiveBlock:beside(dx, dy, dz) end

---One of its cells.
---@param x integer
---@param y integer
---@param z integer
---@return LiveBlock
function LiveBlock:inside(x, y, z) end

---The block that it is in.
---@return LiveBlock?
function LiveBlock:outside() end

---Its cell.
---@return integer x, integer y, integer z
function LiveBlock:position() end

---The way that it faces.
---@return integer x, integer y, integer z
function LiveBlock:facing() end

---Its cells of a type, or only those on one face.
---@param name Block
---@param dx? integer
---@param dy? integer
---@param dz? integer
---@return LiveBlock[]
function LiveBlock:find(name, dx, dy, dz) end

---Those that are so near.
---@param range number
---@return Creature[]
function LiveBlock:creatures(range) end

---A copy of its state.
---@return table
function LiveBlock:state() end

---Replaces its state.
---@param state table
function LiveBlock:set_state(state) end

---Puts a new block there, unless that would lose something or wall the player in.
---@param name Block
---@param variant? integer
---@return boolean
function LiveBlock:set(name, variant) end

---Changes it and keeps its inside. With `ticks` it then changes back.
---@param name Block
---@param variant? integer
---@param ticks? integer
function LiveBlock:become(name, variant, ticks) end

---Changes its variant, and wakes nothing.
---@param variant integer
---@param fold? boolean Its x and z change places.
function LiveBlock:show(variant, fold) end

---Moves it whole into air or liquid.
---@param other LiveBlock
---@return boolean
function LiveBlock:move_to(other) end

---Has its `tick` hook run then.
---@param ticks integer
function LiveBlock:after(ticks) end

---Has its `neighbour` hook run.
function LiveBlock:wake() end

---Calls its `neighbour` hook off.
function LiveBlock:calm() end

---Makes a creature there.
---@param kind Block
function LiveBlock:spawn(kind) end

---Plays a sound there.
---@param name "break"|"chime"|"click"|"fanfare"|"knock"|"note"|"splash"|"thud"
---@param semitones? number
function LiveBlock:sound(name, semitones) end

---Throws sparks.
---@param colour string Such as "#80c040".
---@param count? integer
function LiveBlock:particles(colour, count) end

---The game as a whole.
---@class World
local World = {}

---Shows a message.
---@param text string
function World:say(text) end

---Shows a line until it is replaced, or takes it away.
---@param key string
---@param text? string
function World:hud(key, text) end

---Opens a screen.
---@param panel { title?: string, text?: string, field?: string, buttons?: string[], slots?: integer }
function World:panel(panel) end

---Plays notes, in semitones.
---@param notes (number|false)[]
---@param beat? number
function World:music(notes, beat) end

---A copy of the pack's state.
---@return table
function World:state() end

---Replaces the pack's state.
---@param state table
function World:set_state(state) end

---All or none.
---@param item string
---@param count? integer
---@return boolean
function World:give(item, count) end

---All or none.
---@param item string
---@param count? integer
---@return boolean
function World:take(item, count) end

---How many the player has.
---@param item string
---@return integer
function World:count(item) end

---What is in hand.
---@return string?
function World:held() end

---The player.
---@return Creature
function World:player() end

---How many levels the player is below the start.
---@return integer
function World:level() end

---The type of the place around the player.
---@return Block?
function World:place() end

---Sets one, or removes it.
---@param name string
---@param block? LiveBlock
---@param follow? boolean
function World:waypoint(name, block, follow) end

---Reads the clock, or sets it.
---@param hour? number
---@return number
function World:hour(hour) end

---The world's id.
---@return string
function World:name() end

---Whether the mode is survival.
---@return boolean
function World:survival() end

---The ticks that the world has lived.
---@return integer
function World:ticks() end

---A creature, or the player. docs/creatures.md has the details.
---@class Creature
local Creature = {}

---The name of its block, or "player".
---@return string
function Creature:kind() end

---Its team, or "player".
---@return string
function Creature:team() end

---In the blocks of the player's level.
---@return number
function Creature:size() end

---Its points.
---@return integer
function Creature:health() end

---The nearest of a sort, or of a team.
---@param sort "larger"|"smaller"|"kin"|string
---@param range number
---@return Creature?
function Creature:nearest(sort, range) end

---In the blocks of its own level.
---@param other Creature
---@return number
function Creature:distance(other) end

---Whether no wall is in between.
---@param other Creature
---@return boolean
function Creature:sees(other) end

---Whether it was hit in the last three seconds.
---@return boolean
function Creature:wounded() end

---Whether it is on its way.
---@return boolean
function Creature:busy() end

---Whether it is after someone.
---@return boolean
function Creature:chasing() end

---The block that it is in.
---@return LiveBlock?
function Creature:block() end

---A copy of its state.
---@return table
function Creature:state() end

---Replaces its state.
---@param state table
function Creature:set_state(state) end

---Strolls, and keeps near where it woke.
---@param range number
---@param pace? number
function Creature:wander(range, pace) end

---Strolls together with its kin.
---@param range number
---@param pace? number
function Creature:flock(range, pace) end

---Follows another.
---@param other Creature
---@param pace? number
function Creature:chase(other, pace) end

---Gets away from another.
---@param other Creature
---@param pace? number
function Creature:flee(other, pace) end

---Goes to a block.
---@param block LiveBlock
---@param pace? number
function Creature:go_to(block, pace) end

---Stops, or lands.
function Creature:rest() end

---Takes health.
---@param points integer
---@param words? string How a player died of it.
function Creature:hurt(points, words) end

---Ends it.
function Creature:remove() end
