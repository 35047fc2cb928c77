-- Circuits that are generated. They begin at rest, with every signal off.
local circuit = require "inward:lib/circuit"

local boards = {}

local WIRE, PIN = "inward:wire", "inward:pin"

-- A floor to build on, with a post at each corner.
function boards.case(chunk, colour)
    chunk:box(0, 0, 0, 15, 0, 15, "inward:paint#" .. colour)
    for _, x in ipairs({ 0, 15 }) do
        for _, z in ipairs({ 0, 15 }) do
            chunk:box(x, 0, z, x, 15, z, "inward:gold")
        end
        chunk:box(x, 15, 0, x, 15, 15, "inward:gold")
        chunk:box(0, 15, x, 15, 15, x, "inward:gold")
    end
end

-- Paints the floor's circuit from rows of letters. `w` is a wire and `P` a pin, a digit is a wire so
-- many blocks high, and `others` has the rest.
function boards.lay(chunk, rows, others)
    for z, row in ipairs(rows) do
        for x, letter in row:gmatch("()([^.])") do
            local block = others[letter] or (letter == "P" and PIN or WIRE)
            chunk:box(x - 1, 1, z - 1, x - 1, tonumber(letter) or 1, z - 1, block)
        end
    end
end

-- Gives each wire its arms, as it would have them if it had been placed.
function boards.join(chunk, height)
    for y = 1, height do
        for z = 0, 15 do
            for x = 0, 15 do
                local block = chunk:get(x, y, z)
                if block == WIRE or block == PIN then
                    local arms = 0
                    for nth, way in ipairs(circuit.WAYS) do
                        local next = chunk:get(x + way[1], y + way[2], z + way[3])
                        local joins = next and not next:find("air") and not next:find("paint") and not next:find("gold")
                        arms = arms + ((joins or (not next and block == PIN)) and 2 ^ (nth - 1) or 0)
                    end
                    chunk:set(x, y, z, ("%s#%x"):format(block, arms))
                end
            end
        end
    end
end

return boards
