-- A star, a belt of rocks, and planets, whose kinds follow from their share of its light. One is alive.
local common = require "inward:lib/common"
local shapes = require "inward:lib/shapes"
local worlds = require "inward:lib/worlds"

-- `mild` is the distance at which a world is as warm as the Earth.
local STARS = {
    { block = "inward:gleam#ffe0a0", radius = 1.7, mild = 4.4 },
    { block = "inward:gleam#ffe8c0", radius = 1.7, mild = 4.6 },
    { block = "inward:gleam#ffb070", radius = 1.3, mild = 3.7 },
    { block = "inward:gleam#c8e0ff", radius = 1.9, mild = 4.8 },
}
-- From the living world, the star then lies about where the sun stands in the morning.
local TIP, MORNING = -1.03, 4.2

return function(chunk)
    local star = common.pick(chunk, STARS)
    local plane = shapes.plane(TIP, 0)
    shapes.ball(chunk, star.radius, star.block)
    shapes.ring(chunk, plane, 6.7, "inward:asteroids")
    local function put(radius, angle, block, height)
        local x, y, z = shapes.polar(plane, MORNING + angle, radius, height)
        shapes.dot(chunk, x, y, z, block)
    end
    for nth, radius in ipairs({ 3, 3.6 + chunk:random(), 4.2 + 0.7 * chunk:random(), 7.9 }) do
        put(radius, 1.26 * nth + 0.3 * chunk:random(), worlds.orbit_for((star.mild / radius) ^ 2))
    end
    put(7.7, 1 + chunk:random(), "inward:gas_giant")
    put(7.7, 3 + chunk:random(), "inward:gas_giant")
    put(7.7, 2.5, "inward:moon")
    put(5, 2 + 2 * chunk:random(), "inward:comet", 3)
    put(star.mild, 0, "inward:globe")
end
