-- What a lantern does. A right click rings it, a little higher each time, and lets a moth out.
return {
    ---@param block LiveBlock
    ---@param world World
    use = function(block, world)
        local rings = (block:state().rings or 0) + 1
        block:set_state({ rings = rings, label = "Rung " .. rings })
        block:sound("note", rings % 13)
        block:particles("#ffe0a0", 20)
        local above = block:beside(0, 1, 0)
        if above and above:free() and #block:creatures(8) < 5 then
            above:spawn("starter:moth")
            world:say("A moth flies out.")
        end
    end,
}
