// A feature is anything that a chunk can show: a line that ran, an answer that its script got, a
// block that it holds. Sampling and searching both look for chunks with features not yet seen.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "inward/generation/lua/trace.hpp"

namespace inward::tools {

enum class Feature : std::uint64_t {};

enum class FeatureKind {
    line,
    guest,
    biome,
    layer,
    plant,
    structure,
    // Coverage counts only the kinds above, as only they can be listed beforehand.
    placed,
    variant,
    ancestor,
    neighbour,
    exposed,
    realm,
    output,
    placing,
};

/// `subject` is a script, a type, a guest or a generator.
template <class... Numbers>
Feature feature_of(FeatureKind kind, std::string_view subject, Numbers... numbers) {
    std::uint64_t bits = scramble(hash_text(subject).low + static_cast<std::uint64_t>(kind));
    ((bits = scramble(bits + static_cast<std::uint64_t>(numbers))), ...);
    return Feature{bits};
}

inline std::vector<Feature> line_features(const generation::ScriptTrace& trace) {
    std::vector<Feature> features;
    for (const auto& [script, ran] : trace.lines) {
        for (std::size_t line = 0; line < ran.size(); ++line) {
            if (ran[line]) features.push_back(feature_of(FeatureKind::line, script, line));
        }
    }
    return features;
}

inline bool has_run(const generation::ScriptTrace& trace, std::string_view script, int line) {
    const auto ran = trace.lines.find(script);
    return ran != trace.lines.end() && line < std::ssize(ran->second) && ran->second[line];
}

/// Adds what another run did and asked. Of the draws, the longer list stays.
void merge_trace(generation::ScriptTrace& into, const generation::ScriptTrace& more);

}  // namespace inward::tools
