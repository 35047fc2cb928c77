local circuit = require "inward:lib/circuit"

return {
    use = function(block)
        local on = not circuit.is_on(block)
        circuit.turn(block, on)
        block:set_state({ on = on })
        block:sound("click", on and 4 or 0)
        for _, way in ipairs(circuit.WAYS) do
            circuit.signal(block, way[1], way[2], way[3])
        end
    end,
}
