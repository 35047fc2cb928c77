-- Sierpinski's tetrahedron: itself wherever x XOR y XOR z is 0.
return function(chunk)
    for x = 0, 15 do
        for z = 0, 15 do
            chunk:set(x, bit.bxor(x, z), z, "inward:sierpinski")
        end
    end
end
