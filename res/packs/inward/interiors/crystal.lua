-- A lattice. Its knots tell what the crystal has grown in, and atoms hang in the middle.
local BAR = "inward:lattice#7048d0"
local ATOMS = {
    ["inward:stone"] = "inward:gold",
    ["inward:slate"] = "inward:marble",
    ["inward:crystal"] = "inward:lamp",
    ["inward:gold"] = "inward:sierpinski",
}

return function(chunk)
    local atom = ATOMS[chunk:ancestor(1)] or "inward:blossom"
    for u = 0, 15, 5 do
        for v = 0, 15, 5 do
            local bar = (u % 15 == 0 and v % 15 == 0) and "inward:crystal" or BAR
            chunk:box(0, u, v, 15, u, v, bar, "core:air")
            chunk:box(u, 0, v, u, 15, v, bar, "core:air")
            chunk:box(u, v, 0, u, v, 15, bar, "core:air")
            for w = 0, 15, 5 do
                chunk:set(u, v, w, atom)
            end
        end
    end
    chunk:set(7, 7, 7, "inward:atom")
    chunk:set(8, 8, 8, "inward:atom")
end
