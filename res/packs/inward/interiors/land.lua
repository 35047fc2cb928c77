local landscape = require "inward:lib/landscape"

return function(chunk)
    if landscape.ground(chunk) then
        landscape.plant(chunk)
    end
end
