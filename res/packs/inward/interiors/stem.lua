-- Eight plant cells: green walls, sap, and a nucleus that may hold a whole sky.
local common = require "inward:lib/common"

return function(chunk)
    chunk:fill("inward:stem")
    for corner = 0, 7 do
        local x, y, z = 4 + corner % 2 * 7, 4 + math.floor(corner / 2) % 2 * 7, 4 + math.floor(corner / 4) * 7
        chunk:sphere(x, y, z, 3.4, "core:air")
        chunk:set(x + 1, y - 2, z + 1, "inward:leaves")
        chunk:set(x, y, z, chunk:random() < 0.3 and "inward:cosmos" or "inward:gold")
    end
    common.burrow(chunk, 2)
    common.weather(chunk, 16, 1, 2.5)
end
