-- The game shows a block's `label` to whoever aims at it.
local function edit(block, world)
    world:panel({ title = "Sign", field = block:state().label or "", buttons = { "Write" } })
end

return {
    placed = edit,
    use = edit,
    answer = function(block, _, _, text)
        block:set_state({ label = text ~= "" and text or nil })
    end,
}
