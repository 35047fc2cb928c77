#include "inward/tools/packs/explanation.hpp"

#include <algorithm>
#include <chrono>

#include "inward/core/text.hpp"

namespace inward::tools {

std::string explain_in_words(generation::Generator& generator, const generation::Site& site) {
    const content::Catalog& catalog = generator.catalog();
    const generation::Surroundings around = generator.surroundings(site);
    const auto plain = [&](Cell cell) { return plain_name(catalog[cell].name); };
    const auto pair = [&](std::string_view words, Int3 side) {
        return concat('\n', words, ": ", plain(around.neighbours[side]), ", ",
                      plain(around.neighbours[-side]));
    };
    std::vector<std::string> lineage;
    for (const std::optional<Cell>& ancestor : around.ancestors) {
        if (ancestor && lineage.size() < 5) lineage.insert(lineage.begin(), plain(*ancestor));
    }
    const auto began = std::chrono::steady_clock::now();
    const bool made = generator.imagine(around).has_value();
    const auto taken = std::chrono::duration_cast<std::chrono::microseconds>(
        std::chrono::steady_clock::now() - began);
    const std::string& script = catalog[site.cell()].interior;
    return concat(catalog.name(site.cell()), around.placed ? ", placed" : "",
                  "\nSeed: ", to_hex(around.seed), "\nWithin: ", join(lineage, " › "),
                  pair("Above, below", {0, 1, 0}), pair("North, south", {0, 0, -1}),
                  pair("East, west", {1, 0, 0}), '\n', script.empty() ? "It" : script,
                  made ? " took " : " failed after ", taken.count(), " µs");
}

}  // namespace inward::tools
