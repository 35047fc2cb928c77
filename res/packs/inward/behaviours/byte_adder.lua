-- Reads the switches and the lamps out to whoever is inside.
local circuit = require "inward:lib/circuit"

local function is_lit(block)
    return block:name() == "inward:lit_bulb"
end

local function byte_in(block, y, z, is_set)
    local value = 0
    for x = 1, 15, 2 do
        value = 2 * value + (is_set(block:inside(x, y, z)) and 1 or 0)
    end
    return value
end

local function read_out(block, world)
    local outer = world:player():block()
    for _ = 1, 3 do
        outer = outer and outer ~= block and outer:outside() or outer
    end
    if outer ~= block then
        return world:hud("sum")
    end
    local sum = byte_in(block, 2, 7, is_lit) + (is_lit(block:inside(0, 1, 7)) and 256 or 0)
    world:hud("sum", ("%d + %d = %d on the bulbs · {place} flips a switch · {shrink} goes into an adder"):format(
        byte_in(block, 1, 4, circuit.is_on), byte_in(block, 1, 10, circuit.is_on), sum))
    block:after(15)
end

return {
    enter = function(block)
        block:after(15)
    end,
    leave = function(_, world)
        world:hud("sum")
    end,
    tick = read_out,
}
