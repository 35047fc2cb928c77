return function(chunk)
    chunk:box(7, 0, 7, 8, 8, 8, "inward:wood")
    chunk:sphere(7.5, 11, 7.5, 3.4, "inward:leaves")
    chunk:sphere(4, 7, 8, 2, "inward:leaves")
    chunk:sphere(11, 6, 7, 1.8, "inward:leaves")
end
