-- A few trees on a carpet of grass.
local AIR = "core:air"

return function(chunk)
    chunk:box(0, 0, 0, 15, 0, 15, "inward:grass")
    for nth, spot in ipairs({ { 8, 8 }, { 3, 3 }, { 12, 3 }, { 3, 12 }, { 13, 12 } }) do
        local x, z = unpack(spot)
        local top = chunk:random(5, 7)
        if nth % 2 == 0 then
            for y = 2, top + 3 do
                chunk:sphere(x, y, z, 0.3 * (top + 4 - y) + y % 2 * 0.3, "inward:needles", AIR)
            end
        else
            chunk:sphere(x, top, z, 2.7, nth == 5 and "inward:blossom" or "inward:leaves", AIR)
        end
        chunk:box(x, 1, z, x, top - 2, z, "inward:wood")
    end
    chunk:sprout(0.03, "inward:grass", "inward:mushroom")
    chunk:sprout(0.05, "inward:grass", "inward:flower")
end
