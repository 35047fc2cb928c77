// Walks the recorded world and today's side by side, up from a difference to where it began.
#pragma once

#include <functional>
#include <set>

#include "inward/generation/generator.hpp"
#include "inward/tools/verify/snapshot.hpp"

namespace inward::tools {

/// The chunks at one path in the two worlds.
struct Twins {
    generation::SiteRef was;
    /// Null if it is, or lies in, a placed block whose type has gone.
    generation::SiteRef is;
    Depth depth = 0;
};

class Tracer {
public:
    Tracer(generation::Generator& was, generation::Generator& is) : was_(was), is_(is) {}

    Twins twins_at(const ChunkSpot& spot) const;

    /// Whether a difference in the chunk can only be its own doing.
    bool same_inputs(const Twins& chunk) const;

    /// The chunk with the same inputs and other blocks that makes this one differ: itself, an
    /// ancestor, or a holder of one of their neighbours. The worlds must share a seed and a root.
    Twins origin_of(Twins chunk) const;

    /// Visits a chunk and those that it rests on, but for any that an earlier call visited.
    void visit_upward(const Twins& chunk, const std::function<void(const Twins&)>& visit);

private:
    /// As an argument of Site::holder, where a neighbour that differs lies.
    int sides_of_changed_neighbour(const Twins& chunk) const;

    generation::Generator& was_;
    generation::Generator& is_;
    std::set<generation::SiteKey> visited_;
};

}  // namespace inward::tools
