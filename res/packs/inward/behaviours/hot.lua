return {
    touch = function(_, world)
        world:player():hurt(2, "You were burnt")
    end,
}
