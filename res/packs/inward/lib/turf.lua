-- Turf over soil, with a burrow among its roots.
local burrow = require "inward:lib/burrow"
local rooms = require "inward:lib/rooms"

return function(chunk, turf)
    local bare = not chunk:placed() and chunk:exposed(0, 1, 0)
    rooms.rock(chunk, "inward:humus#986440", "inward:fibre#b8945c", "inward:grit#b8a888")
    burrow(chunk, bare and 11 or 13.6)
    rooms.wrap(chunk, 0, chunk:placed() and 0 or 1, "inward:dirt")
    chunk:box(0, 10, 0, 15, 15, 15, turf, "inward:dirt")
    if bare then
        chunk:box(0, 12, 0, 15, 13, 15, turf)
        chunk:box(0, 14, 0, 15, 15, 15, "core:air")
    end
    rooms.pierce(chunk, 0)
    if not chunk:placed() then
        chunk:erode(8, 0, 0, 1.4)
    end
end
