// A friend's world, whose test pack gives the same names other insides and colours.
#pragma once

#include "support/playing.hpp"

namespace inward::test {

struct OtherEdition : Playing {
    static constexpr int seed = 7;
    static constexpr std::string_view script = R"(return function(chunk)
        chunk:fill("test:green")
        chunk:scatter(0.3, "test:red")
        if chunk:ancestor(2) then chunk:scatter(0.1, chunk:neighbour(1, 0, 0)) end
        chunk:set(15, 15, 15, "test:only_theirs")
    end)";

    OtherEdition() : Playing("test:noisy", seed) {
        write_file(folder / "pack/jumble.lua", script);
        write_file(folder / "pack/blocks.toml", R"(
            only_theirs = { colour = "#ff00ff" }
            red = { interior = "jumble.lua", colour = "#2020ff" }
            green = { interior = "jumble.lua", colour = "#ffff00" }
            hollow = { interior = "hollow.lua" })");
        restart();
        run("set 444 test:green", "set 444_0f7_123 test:only_theirs",
            "set 444_0f7_0f7_000 test:red");
    }

    /// The file of a parcel of the block 444.
    std::string gift() const {
        return run("carry copy 444", "carry export " + (folder / "gift.inward").string())
            .at("file");
    }
};

/// The hashes of a block and of some beneath it, to six levels.
inline std::vector<std::string> inside(const Playing& playing, const std::string& top) {
    std::vector<std::string> hashes{playing.hash(top)};
    for (const char* const step : {"_0f7", "_e00", "_888"}) {
        std::string path = top;
        for (int level = 0; level < 6; ++level) hashes.push_back(playing.hash(path += step));
    }
    return hashes;
}

}  // namespace inward::test
