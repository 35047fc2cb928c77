return {
    use = function(block, world)
        block:sound("knock", -5)
        world:panel({ title = "Chest", slots = 27 })
    end,
}
