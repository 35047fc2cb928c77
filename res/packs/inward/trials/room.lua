-- The hall inside a trial's block: a level floor, a wide door in each wall, and a lamp in each corner.
return function(chunk, colour, floor)
    local wall = "inward:paint#" .. colour
    chunk:fill("inward:adamant")
    chunk:box(0, 1, 1, 15, 14, 14, wall)
    chunk:box(1, 1, 0, 14, 14, 15, wall)
    chunk:box(1, 15, 1, 14, 15, 14, wall)
    chunk:box(1, 1, 1, 14, 14, 14, "core:air")
    chunk:box(1, 0, 1, 14, 0, 14, floor or "inward:paint#d8d4c8")
    chunk:box(0, 1, 6, 15, 9, 9, "core:air")
    chunk:box(6, 1, 0, 9, 9, 15, "core:air")
    chunk:box(6, 15, 6, 9, 15, 9, "core:air")
    for _, x in ipairs({ 1, 14 }) do
        chunk:set(x, 6, 1, "inward:lamp")
        chunk:set(x, 6, 14, "inward:lamp")
    end
end
