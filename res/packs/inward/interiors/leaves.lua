local foliage = require "inward:lib/foliage"

return function(chunk)
    foliage(chunk, "inward:leaf", { "inward:blossom", "inward:petal" })
end
