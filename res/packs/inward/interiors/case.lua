-- An empty board, for a circuit of your own.
local boards = require "inward:lib/boards"

return function(chunk)
    boards.case(chunk, "206848")
end
