-- How far the player has come. The pack's state has the number of their `goal`, and whether its trial is `built`.
local chain = require "inward:goals/chain"

local progress = {}

local MARKER = "Goal"

function progress.goal(world)
    local number = world:state().goal or 1
    return chain[number], number, #chain
end

function progress.advance(world)
    local goal, number = progress.goal(world)
    -- A full pack must not lose the reward, so the goal waits for room.
    if goal.reward and not world:give(goal.reward[1], goal.reward[2]) then
        world:hud("full", "Make room in your pack for a reward")
        return false
    end
    world:hud("full")
    world:set_state({ goal = number + 1 })
    if goal.trial then
        world:waypoint(MARKER)
    end
    if number < #chain then
        local gift = goal.reward and goal.reward[1]:match(":(.*)"):gsub("_", " ")
        world:say(("Goal %d of %d reached%s"):format(number, #chain, gift and ". Your reward: " .. gift or ""))
        world:music({ 3, 7, 10, 15 }, 0.11)
    else
        world:music({ 3, 7, 10, 15, false, 10, 15, 19, false, 17, 19, 22, 27 }, 0.18)
        world:panel({
            title = "You have brought the stars home",
            text = "A whole galaxy stands on your lawn, and it is no model. Shrink into it: somewhere in there is a "
                .. "planet with a tree on it, and in that tree a leaf.\n\nThat was the last goal. The world goes on.",
        })
    end
    return true
end

local function is_ground(block)
    return block ~= nil and block:solid() and block:name() ~= "inward:leaves" and block:name() ~= "inward:wood"
end

-- Level and dry, and with nothing of the player's in it. An `easy` one need only be the last.
local function suits(site, easy)
    for z = -4, 4 do
        for x = -4, 4 do
            for y = -2, 3 do
                local block = site:beside(x, y, z)
                if not block or block:placed() or block:built() or block:name() == "inward:water" then
                    return false
                elseif not easy and ((y == -2 and not block:solid()) or (y > 0 and block:solid())) then
                    return false
                end
            end
        end
    end
    return true
end

local function find_site(world)
    local feet = world:player():block()
    for _ = 1, 12 do
        local angle, distance = math.random() * 2 * math.pi, math.random(9, 26)
        local x, z = math.floor(math.cos(angle) * distance), math.floor(math.sin(angle) * distance)
        for y = 6, -6, -1 do
            if is_ground(feet:beside(x, y - 1, z)) then
                local site = feet:beside(x, y, z)
                if not site:solid() and suits(site, math.random(1, 60) == 1) then
                    return site
                end
                break
            end
        end
    end
end

-- Somewhere near, if it finds room this time.
function progress.build_trial(world)
    local goal, number = progress.goal(world)
    local site = find_site(world)
    if not site then
        return
    end
    local function put(x, y, z, to_x, to_y, to_z, name)
        for up = y, to_y do
            for south = z, to_z do
                for east = x, to_x do
                    site:beside(east, up, south):set(name)
                end
            end
        end
    end
    put(-4, 0, -4, 4, 3, 4, "core:air")
    put(-3, -1, -3, 3, -1, 3, "inward:adamant")
    goal.trial(put)
    site:particles("#ffe890", 60)
    world:waypoint(MARKER, site:beside(0, 1, 0), true)
    world:set_state({ goal = number, built = true })
end

return progress
