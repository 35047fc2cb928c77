-- A canyon through coloured bands, with an arch over a shining stream.
local common = require "inward:lib/common"
local pigments = require "inward:lib/pigments"
local rooms = require "inward:lib/rooms"

local AIR = "core:air"
local tint = pigments.tint
local BANDS = {
    { 0xd86030, 0xf0a050, 0xf8e0b0, 0xb03828, 0x60e8ff },
    { 0x3878c0, 0x88c8e8, 0xf0f4f8, 0x284890, 0xffd060 },
    { 0xc05890, 0xf0a8c8, 0xf8e8d8, 0x783070, 0x80ffc0 },
}

return function(chunk)
    local colours = common.pick(chunk, BANDS)
    local bands = {
        rooms.fresh(chunk, tint("opal", colours[1]), tint("grit", colours[2]), tint("frost", colours[3]),
            tint("clay", colours[4])),
    }
    chunk:fill(bands[1])
    chunk:sculpt(2, function(shapes)
        for band = 1, 13 do
            shapes:box(-9, band, -9, 24, 24, 24, bands[band % 4 + 1]):rough(0.7, 5)
        end
        rooms.cave(shapes, "inward:geode", 0.01)
        shapes:ring(7.5, 3.5, 7.5, 3.6, 0.6, bands[3]):tilt(chunk:random() - 0.5, 0.1, 0.4):rough(0.3, 2.5)
        rooms.ground(shapes, 3.4, 0.9, bands[2])
        shapes:box(0, 0, 0, 15, 3.2, 15, tint("gleam", colours[5]), AIR)
        shapes:mottle(0.1):sprout(0.003, 4, bands[3], tint("gleam", colours[5]))
        shapes:sprout(0.014, 4, bands[2], bands[3]):sprout(0.004, 1, bands[1], "inward:crystal")
    end)
    chunk:set(7, 5, 8, "inward:crystal")
    rooms.close(chunk)
end
