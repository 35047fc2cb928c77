-- Signals. A block takes part by its group: a "wire" carries them, a "switch" or a "gate" gives
-- them, a "load" only hears them, and a "part" has pins inside, as any block with a build in it may.
local models = require "inward:lib/models"

local circuit = {}

local ON, PIN = models.ON, "inward:pin"
-- In the order of a wire's bits, which say where it has arms.
local WAYS = { { -1, 0, 0 }, { 1, 0, 0 }, { 0, -1, 0 }, { 0, 1, 0 }, { 0, 0, -1 }, { 0, 0, 1 } }
-- More would pass what one hook may do.
local MOST_WIRES = 2000
local NONE = {}

circuit.WAYS = WAYS

function circuit.is_on(block)
    return bit.band(block:variant(), ON) ~= 0
end

function circuit.turn(block, on)
    block:show(bit.band(block:variant(), ON - 1) + (on and ON or 0))
end

-- Those on the face that something meets by going along x, y and z.
local function pins_of(block, group, x, y, z)
    return (group == "part" or (group == "" and block:built())) and block:find(PIN, -x, -y, -z) or NONE
end

local function faces_back(gate, x, y, z)
    local fx, fy, fz = gate:facing()
    return fx == -x and fy == -y and fz == -z
end

local function gives_to(block, group, x, y, z)
    return group == "switch" or (group == "gate" and faces_back(block, x, y, z))
end

-- How many of a block's sides have a signal, and how many could. A gate's front is none of them.
function circuit.inputs(block)
    local is_gate = block:group() == "gate"
    local on, joined = 0, 0
    for _, way in ipairs(WAYS) do
        local x, y, z = way[1], way[2], way[3]
        local next = not (is_gate and faces_back(block, -x, -y, -z)) and block:beside(x, y, z)
        if next then
            local group = next:group()
            local feed = (group == "wire" or gives_to(next, group, x, y, z)) and next
                or pins_of(next, group, x, y, z)[1]
            joined = joined + (feed and 1 or 0)
            on = on + (feed and circuit.is_on(feed) and 1 or 0)
        end
    end
    return on, joined
end

-- Lets what lies one way from a block know that its signal has changed.
function circuit.signal(block, x, y, z)
    local next = block:beside(x, y, z)
    local group = next and next:group()
    if group == "wire" or group == "gate" or group == "load" then
        next:wake()
    elseif next then
        for _, pin in ipairs(pins_of(next, group, x, y, z)) do
            pin:wake()
        end
    end
end

-- The block next to a wire. For a pin at a face, that is the one next to the block which it is in.
local function reached_from(wire, is_pin, nth)
    local way = WAYS[nth]
    if is_pin and select(math.ceil(nth / 2), wire:position()) == (nth % 2 == 0 and 15 or 0) then
        local outer = wire:outside()
        return outer and outer:beside(way[1], way[2], way[3]), true
    end
    return wire:beside(way[1], way[2], way[3]), false
end

-- All the wires that are joined to one are on together, if anything gives any of them a signal.
function circuit.settle(first)
    -- `level` is true for those that were reached without passing a face. Any other may lie turned.
    local wires, level, arms, hearers = { first }, { [first] = true }, {}, {}
    local on = false
    local function join(wire, is_level)
        if level[wire] == nil and #wires < MOST_WIRES then
            level[wire] = is_level
            wires[#wires + 1] = wire
        end
    end
    for _, wire in ipairs(wires) do
        local is_pin = wire:name() == PIN
        arms[wire] = 0
        for nth, way in ipairs(WAYS) do
            local next, crossed = reached_from(wire, is_pin, nth)
            local group = next and next:group() or ""
            local pins = next and pins_of(next, group, way[1], way[2], way[3]) or NONE
            if group == "wire" then
                join(next, level[wire] and not crossed)
            elseif gives_to(next, group, way[1], way[2], way[3]) then
                on = on or circuit.is_on(next)
            elseif group == "gate" or group == "load" then
                hearers[#hearers + 1] = next
            end
            for _, pin in ipairs(pins) do
                join(pin, false)
            end
            if crossed or pins[1] or (group ~= "" and group ~= "part") then
                arms[wire] = arms[wire] + 2 ^ (nth - 1)
            end
        end
    end
    local changed = false
    for _, wire in ipairs(wires) do
        changed = changed or circuit.is_on(wire) ~= on
        wire:show((level[wire] and arms[wire] or wire:variant() % ON) + (on and ON or 0))
        if level[wire] then
            wire:calm()
        end
    end
    for _, hearer in ipairs(changed and hearers or NONE) do
        hearer:wake()
    end
end

return circuit
