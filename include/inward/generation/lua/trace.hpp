// What a run of a script did and asked. Tracing is slow, but changes no block and no count.
#pragma once

#include <bitset>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "inward/generation/lua/surroundings.hpp"

namespace inward::generation {

struct ScriptTrace {
    static constexpr std::size_t most_draws = 32;

    /// By script, as `pack:file.lua` in lower case, whether each line ran.
    std::map<std::string, std::vector<bool>, std::less<>> lines;
    /// Those that a generator's script looked for, named in the same way.
    std::set<std::string> files;
    /// In the instructions of the sandbox's limit.
    std::int64_t work = 0;

    // Which parts of its surroundings an interior asked about.
    std::bitset<known_ancestors> ancestors;
    std::bitset<Neighbourhood::size> neighbours;
    /// Of these neighbours it asked only whether they are air or liquid.
    std::bitset<Neighbourhood::size> exposed;
    bool own_block = false;
    bool realm = false;
    /// Where in the chunk's random stream it made its first draws.
    std::vector<std::uint64_t> draws;
};

/// The stream that a chunk's script draws from.
Random chunk_stream(const Hash& seed);
/// How far that stream has come.
std::uint64_t stream_position(const Hash& seed, const Random& stream);
/// The fraction that it gives next from such a position.
double draw_at(const Hash& seed, std::uint64_t position);

}  // namespace inward::generation
