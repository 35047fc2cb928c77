-- Shuts the spring under the stone that it is in.
return {
    use = function(block, world)
        local source = block:outside():beside(0, -1, 0)
        if source and source:name() == "inward:water" then
            source:become("core:air")
            block:sound("splash", -7)
            block:particles("#78c8ff", 40)
            local state = world:state()
            state.drained = true
            world:set_state(state)
        end
    end,
}
