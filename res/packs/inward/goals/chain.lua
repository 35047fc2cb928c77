-- The goals of survival, in order. One is reached by having an item, or by taking its trial's spark.
-- Its `hint` is one line, or a function that gives the line for where the player is.
local function has(...)
    local items = { ... }
    return function(world)
        for _, item in ipairs(items) do
            if world:count(item) > 0 then
                return true
            end
        end
        return false
    end
end

-- One hint for inside a kind of place, and another for anywhere else.
local function within(place, inside, outside)
    return function(world)
        if world:place() == place then
            return inside
        end
        return world:level() == 0 and outside or "Press {rise} to fly back to your first size"
    end
end

local LOOP = { "leaves", "leaf", "vein", "cell", "nucleus", "molecule", "crystal", "atom", "space", "galaxy" }

-- Leads down through a leaf to one of the places on the way, and says what to do there.
local function down_to(goal, there)
    return function(world)
        local here
        for nth, place in ipairs(LOOP) do
            here = world:place() == "inward:" .. place and nth or here
        end
        if not here then
            return world:level() == 0 and "Aim at the leaves of a tree, and tap {shrink}"
                or world:level() > 1 and "That is not the way: tap {grow}"
                or "That is not the way: press {rise} to fly back to your first size"
        elseif here + 1 == goal and LOOP[goal] == "cell" then
            return "Aim at one of the living cells here, and tap {shrink}"
        elseif here > goal then
            return "One level too far: tap {grow}"
        elseif here < goal then
            return ("Press {dive} to be flown on down, toward %s"):format(goal == 4 and "a living cell" or "the stars")
        end
        return there
    end
end

-- A trial of one block, at eye level.
local function on_a_plinth(name)
    return function(put)
        put(0, 0, 0, 0, 0, 0, "inward:adamant")
        put(0, 1, 0, 0, 1, 0, name)
    end
end

local has_sword = has("inward:wood_sword", "inward:stone_sword", "inward:crystal_sword")
local has_stars = has("inward:galaxy", "inward:starfield")

return {
    { done = has("inward:wood", "inward:planks"), hint = "Hold {break} on a tree's trunk to gather wood" },
    {
        done = has("inward:wood_pickaxe", "inward:stone_pickaxe"),
        hint = "Press {inventory}, and craft planks, sticks and then a wood pickaxe (it takes 1 wood)",
    },
    {
        done = has("inward:timber"),
        hint = within("inward:wood", "Hold {break} on the ceiling, and dig up to the pale timber",
            "Every block is a place: aim at a tree's trunk, and tap {shrink}"),
    },
    {
        done = has("inward:gold"),
        hint = function(world)
            if world:count("inward:stone_pickaxe") > 0 then
                return within("inward:wood", "With the stone pickaxe, mine the lump of gold that floats here",
                    "Every trunk has gold at its heart: aim at one, and tap {shrink}")(world)
            elseif world:count("inward:stone") >= 2 then
                return "Press {inventory}, and craft a stone pickaxe"
            end
            return world:level() == 0 and "Mine 2 stone with the pickaxe: dig down through the grass to find it"
                or "Press {rise} to fly back to your first size"
        end,
    },
    {
        hint = function(world)
            return world:level() > 0 and "Walk on through the crack, and into the spark behind the wall"
                or "Follow the marker to a vault with no door. Aim into its crack, and tap {shrink}"
        end,
        trial = function(put)
            put(-2, 0, -2, 2, 2, 2, "inward:adamant")
            put(-1, 0, -1, 1, 1, 1, "core:air")
            put(0, 0, -2, 0, 0, 2, "inward:crack")
            put(-2, 0, 0, 2, 0, 0, "inward:crack#1")
            put(-1, 0, -1, 1, 0, 1, "core:air")
            put(0, 0, 0, 0, 0, 0, "inward:spark#1")
        end,
    },
    {
        done = has("inward:ant", "inward:beetle"),
        hint = function(world)
            if world:level() == 1 then
                return "Find an ant or a beetle on the lawn, aim at it, and press {carry} to pick it up"
            end
            return world:level() == 0 and "Stand on grass, aim at the sky, and tap {shrink} to shrink on the spot"
                or "Press {rise} to fly back to your first size"
        end,
        reward = { "inward:bread", 4 },
    },
    {
        hint = function(world)
            if world:state().drained then
                return world:level() == 0 and "The pool is draining: walk into its spark"
                    or "The pool is draining: press {rise} to grow back"
            end
            return within("inward:spring", "Aim at the golden wheel, and press {place} to shut the spring",
                "A spark lies drowned at the marker. Shrink into the blue stone that feeds the pool")(world)
        end,
        trial = function(put)
            put(-3, 0, -3, 3, 0, 3, "inward:adamant")
            put(-2, 0, -2, 2, 0, 2, "core:air")
            put(0, 0, 0, 0, 0, 0, "inward:water")
            put(0, 1, 0, 0, 1, 0, "inward:spring")
            put(1, 0, 1, 1, 0, 1, "inward:spark")
        end,
    },
    {
        hint = function(world)
            if not has_sword(world) and world:level() == 0 then
                return "There is a fight ahead: press {inventory}, and craft a sword from planks or stone and a stick"
            end
            return within("inward:anthill", "Hold {break} on the soldiers with your sword, and then take their spark",
                "Follow the marker, and shrink into the anthill")(world)
        end,
        trial = on_a_plinth("inward:anthill"),
        reward = { "inward:shield", 1 },
    },
    {
        done = has("inward:chloroplast", "inward:nucleus"),
        hint = down_to(4, "This is a living cell: hold {break} on a green chloroplast, or on the nucleus"),
        reward = { "inward:wire", 8 },
    },
    {
        hint = within("inward:lock", "Lay wire on the pale gap to join the switch to the cage, and take the spark",
            "Follow the marker, and shrink into the lock box. You have been given wire"),
        trial = on_a_plinth("inward:lock"),
        reward = { "inward:bread", 4 },
    },
    {
        hint = function(world)
            if world:count("inward:keystone") == 0 and world:level() == 0 then
                return "Follow the marker, aim at the violet keystone, and press {carry} to pick it up"
            end
            return within("inward:keyhole", "Put the keystone on the altar in the floor with {place}",
                "A block fits at any size: shrink into the keyhole stone with it")(world)
        end,
        offering = { ["inward:keystone"] = true },
        trial = function(put)
            on_a_plinth("inward:keyhole")(put)
            put(2, 0, 0, 2, 0, 0, "inward:keystone")
        end,
        reward = { "inward:planks", 16 },
    },
    {
        hint = within("inward:ember", "Lava burns: build steps over it with {place}, up to the spark",
            "Follow the marker, and shrink into the ember stone. Bring some blocks"),
        trial = on_a_plinth("inward:ember"),
        reward = { "inward:moonstone", 1 },
    },
    {
        hint = function(world)
            if world:count("inward:idol") > 0 then
                return world:level() == 0 and "Put the idol on the altar beside the pod with {place}"
                    or "Press {rise} to bring the idol out, sixteen times as large"
            end
            return within("inward:pod", "Aim at the golden idol, and press {carry} to pick it up",
                "Follow the marker, and shrink into the seed pod")(world)
        end,
        offering = { ["inward:idol"] = true },
        trial = function(put)
            on_a_plinth("inward:pod")(put)
            put(2, -1, 0, 2, -1, 0, "inward:altar")
        end,
    },
    {
        hint = within("inward:casket", "Shrink into each smaller casket, until one holds the spark",
            "Follow the marker, and shrink into the casket"),
        trial = on_a_plinth("inward:casket"),
        reward = { "inward:fruit_bowl", 2 },
    },
    {
        done = has_stars,
        hint = down_to(9, "This is space: float up to a galaxy, aim at it, and press {carry} to pick it up"),
    },
    {
        hint = function(world)
            return world:level() == 0 and "Follow the marker, put your stars on the altar with {place}"
                or "Press {rise} to bring the stars home"
        end,
        offering = { ["inward:galaxy"] = true, ["inward:starfield"] = true },
        trial = function(put)
            put(0, -1, 0, 0, -1, 0, "inward:altar")
            for _, x in ipairs({ -2, 2 }) do
                for _, z in ipairs({ -2, 2 }) do
                    put(x, 0, z, x, 2, z, "inward:adamant")
                    put(x, 3, z, x, 3, z, "inward:lamp")
                end
            end
        end,
        reward = { "inward:diamond", 2 },
    },
}
