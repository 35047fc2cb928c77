return function(chunk)
    chunk:sphere(7.5, 7.5, 7.5, 3.2, "inward:gleam#fff0b0")
    chunk:box(1, 7, 7, 14, 8, 8, "inward:gleam#ffc850", "core:air")
    chunk:box(7, 1, 7, 8, 14, 8, "inward:gleam#ffc850", "core:air")
    chunk:box(7, 7, 1, 8, 8, 14, "inward:gleam#ffc850", "core:air")
end
