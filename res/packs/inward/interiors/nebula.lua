-- Wings of glowing gas around a newborn sun.
local pigments = require "inward:lib/pigments"

return function(chunk)
    chunk:sculpt(2, function(shapes)
        for step = 1, 6 do
            local gas = pigments.mist(pigments.blend({ 0x70e8e0, 0x8878ff, 0xff5890 }, (step - 1) / 5))
            for side = -1, 1, 2 do
                local far = side * step * 0.9
                shapes:ring(7.5 + far, 7.5 + far * 0.6, 7.5 + far * 0.3, 0.5 + step * 0.5, 0.45, gas)
                    :tilt(1, 0.6, 0.3):rough(0.4, 1):scatter(0.06)
            end
        end
    end)
    for _ = 1, 5 do
        chunk:set(chunk:random(2, 13), chunk:random(3, 12), chunk:random(4, 11), "inward:star_system")
    end
    chunk:set(7, 7, 7, "inward:sun")
end
