-- A globe on a brass foot.
return function(chunk)
    local lit = chunk:block() == "inward:lit_bulb"
    chunk:sphere(7.5, 9, 7.5, 6.2, lit and "inward:gleam#fff0a0" or "inward:paint#586070")
    chunk:box(4, 0, 4, 11, 3, 11, "inward:gold")
end
