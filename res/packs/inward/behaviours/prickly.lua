return {
    touch = function(_, world)
        world:player():hurt(1, "You were pricked by a cactus")
    end,
}
