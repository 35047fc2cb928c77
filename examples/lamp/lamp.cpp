// Generates a world, hides a lamp three levels down in it, and saves it as lamp.inward.
#include <algorithm>
#include <iostream>

#include <inward/engine/engine.hpp>

int main() try {
    inward::Engine engine({.save = "lamp.inward", .seed = "lamplight", .world = "inward:garden"});

    const std::vector<std::string> blocks = engine.inside("87a");
    std::cout << std::ranges::count(blocks, "core:air") << " of the blocks in 87a are air\n";

    engine.set("87a_8c5_888", "inward:lamp");
    engine.save();
    std::cout << "87a_8c5_888 is now " << engine.block("87a_8c5_888") << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
