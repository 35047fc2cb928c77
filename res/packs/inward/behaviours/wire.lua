local circuit = require "inward:lib/circuit"

return { neighbour = circuit.settle }
