return function(chunk)
    chunk:box(6, 0, 6, 9, 9, 9, "inward:paint#505868")
    chunk:sphere(7.5, 9.5, 7.5, 7.6, "inward:gold", "core:air")
    chunk:box(0, 0, 0, 15, 7, 15, "core:air", "inward:gold")
    chunk:box(0, 12, 0, 15, 15, 15, "core:air")
    chunk:box(6, 12, 6, 9, 13, 9, "inward:gleam#ffd060")
end
