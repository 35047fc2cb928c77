// One of the mutation test's small packs, and ways to edit it.
#pragma once

#include "mutation/small_packs.hpp"
#include "support/namespaces.hpp"
#include "tools/verify/town.hpp"

namespace inward::test {

struct SmallPack {
    Catalog catalog() const { return Catalog({Pack(files, id)}); }

    void edit(std::string_view file, std::string_view from, std::string_view to) {
        std::string& text = std::ranges::find_if(files, [&](const auto& entry) {
                                return entry.first.ends_with(file);
                            })->second;
        text.replace(text.find(from), from.size(), to);
    }

    std::string id;
    RecordedWorld world;
    Pack::Files files;
};

struct Warren : SmallPack {
    Warren() : SmallPack{"warren", RecordedWorld{"warren:hill"}, warren_files()} {}
};

struct Moor : SmallPack {
    Moor() : SmallPack{"moor", RecordedWorld{"moor:rock"}, moor_files()} {}
};

struct Fair : SmallPack {
    Fair() : SmallPack{"fair", RecordedWorld{"fair:green"}, fair_files()} {}
};

/// A replacement in a file whose name ends so.
struct Replacement {
    std::string_view file;
    std::string_view from;
    std::string_view to;
};

/// Each changes blocks, but only in places that a random path is most unlikely to meet.
inline constexpr auto hidden_in_the_warren = std::to_array<Replacement>({
    {"soil.lua", "set(2, 2, 2", "set(2, 2, 3"},
    {"soil.lua", "box(3, 12, 3", "box(3, 11, 3"},
    {"soil.lua", "room(chunk, 3", "room(chunk, 4"},
    {"den.lua", R"(vault"] = "warren:coin)", R"(vault"] = "warren:bone)"},
    {"den.lua", "8 * dx, 7, 8, 1.5", "8 * dx, 7, 8, 2.5"},
    {"root.lua", "8, 3, 8, 5", "8, 3, 8, 6"},
    {"vault.lua", "3, 2, 3", "3, 3, 3"},
    {"vault.lua", "fill(\"warren:coin\"", "fill(\"warren:bone\""},
    {"dye.lua", "1 + tonumber", "2 + tonumber"},
    {"guests.toml", "block = \"warren:bone\"", "block = \"warren:coin\""},
});

inline constexpr auto hidden_on_the_moor = std::to_array<Replacement>({
    {"biomes.toml", "moor:orchid", "moor:ling"},
    {"biomes.toml", "height = 3, block = \"moor:tin\"", "height = 4, block = \"moor:tin\""},
    {"biomes.toml", "height = 1, block = \"moor:frost\"", "height = 1, block = \"moor:silt\""},
    {"structures.toml", "lowering = 2", "lowering = 1"},
    {"script.lua", "AIR, { x, depth, z }", "TIN, { x, depth, z }"},
    {"script.lua", "add(0.18)", "add(0.19)"},
    {"lodes.json", "25", "15"},
    {"heath.toml", "floor = 1", "floor = 2"},
    {"heath.toml", "full-precision", "levels = 4\nfull-precision"},
    {"guests.toml", "moor:sheep", "moor:tin"},
    {"granite.lua", "8, 3,", "8, 4,"},
});

/// Whether the findings have one cause, which is that file.
inline boost::test_tools::assertion_result blames(const Findings& findings, std::string_view file) {
    boost::test_tools::assertion_result result(findings.causes.size() == 1 &&
                                               findings.causes[0].file.ends_with(file));
    result.message() << file << " is not the one cause in:\n" << report_of(findings);
    return result;
}

}  // namespace inward::test
