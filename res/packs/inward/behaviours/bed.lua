-- The player comes back to life at the waypoint named Bed.
local DUSK, DAWN = 18.5, 6

return {
    use = function(block, world)
        world:waypoint("Bed", block:beside(0, 2, 0))
        if world:hour() >= DUSK or world:hour() < DAWN then
            world:hour(DAWN + 0.5)
            world:say("You sleep until morning. This is where you will wake from now on.")
        else
            world:say("This is where you will wake from now on. At night you can sleep here.")
        end
    end,
}
