return function(chunk)
    for y = 0, 15 do
        local half = 7 - math.floor(math.abs(y - 7.5))
        local block = y % 4 == 0 and "inward:gleam#d0a8ff" or "inward:crystal"
        chunk:box(7 - half, y, 7 - half, 8 + half, y, 8 + half, block)
    end
end
