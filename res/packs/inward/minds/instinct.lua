-- What most creatures share. Size decides who fears whom.
local instinct = {}

-- Returns whether it runs from something larger, from a hunter of the `feared` team, or from a blow.
function instinct.flees(creature, world, range, feared)
    local threat = creature:wounded() and world:player() or creature:nearest("larger", range)
        or (feared and creature:nearest(feared, range))
    if threat then
        creature:flee(threat)
    end
    return threat
end

-- Rests for a while, or goes a little way. Returns the seconds until it should think again.
function instinct.idles(creature, range, restfulness)
    if not creature:busy() then
        if math.random() < restfulness then
            creature:rest()
        else
            creature:wander(range)
        end
    end
    return 0.5 + 0.5 * math.random()
end

-- In creative, the player is nobody's prey.
function instinct.may_hunt(prey, world)
    return prey ~= nil and (prey:kind() ~= "player" or world:survival())
end

function instinct.bite(points)
    return function(creature, _, prey)
        prey:hurt(points, "You were bitten by " .. (creature:kind():find(":[aeiou]") and "an " or "a ")
            .. creature:kind():match(":(.*)"):gsub("_", " "))
    end
end

return instinct
