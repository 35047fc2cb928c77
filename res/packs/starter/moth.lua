-- A moth's body, which faces -z.
---@param chunk Chunk
return function(chunk)
    chunk:box(0, 4, 3, 15, 4, 11, "inward:paint#ffe0a0")
    chunk:box(7, 2, 1, 8, 4, 13, "inward:gleam#ff6040")
end
