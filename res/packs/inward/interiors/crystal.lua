-- A lattice. Its atoms tell what the crystal has grown in.
local common = require "inward:lib/common"

local ATOMS = {
    ["inward:stone"] = "inward:gold",
    ["inward:slate"] = "inward:marble",
    ["inward:crystal"] = "inward:lamp",
    ["inward:gold"] = "inward:sierpinski",
}

return function(chunk)
    local atom = ATOMS[chunk:ancestor(1)] or "inward:blossom"
    common.frame(chunk, 0, 15, "inward:crystal")
    for u = 0, 15, 5 do
        for v = 0, 15, 5 do
            chunk:box(0, u, v, 15, u, v, "inward:crystal")
            chunk:box(u, 0, v, u, 15, v, "inward:crystal")
            chunk:box(u, v, 0, u, v, 15, "inward:crystal")
            for w = 0, 15, 5 do
                chunk:set(u, v, w, atom)
            end
        end
    end
    chunk:sphere(7.5, 7.5, 7.5, 1.7, "inward:crystal")
end
