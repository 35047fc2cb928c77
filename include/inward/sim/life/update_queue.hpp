// The blocks that wait for a hook, in the order in which they get it.
#pragma once

#include <map>
#include <unordered_map>

#include "inward/world/node.hpp"

namespace inward::sim {

struct Update {
    /// The first three are hooks. `settle` wakes the next level along the block's faces, and
    /// `revert` gives it its former cell again.
    enum class Kind : std::uint8_t { neighbour, tick, arrive, settle, revert };

    world::NodeRef chunk;
    Step step;
    Kind kind = Kind::neighbour;
    /// It is dropped if the block is of another type by then.
    BlockId type{};
    Cell former{};
};

/// A cell waits once at most for each kind, so the queue is never longer than the world is large.
class UpdateQueue {
public:
    /// The tick that it is due at, and then the order of coming.
    using Turn = std::pair<std::uint64_t, std::uint64_t>;

    const std::map<Turn, Update>& all() const { return waiting_; }
    bool has_due(std::uint64_t now) const {
        return !waiting_.empty() && waiting_.begin()->first.first <= now;
    }

    /// If the same block waits already, it keeps its turn.
    void add(Update update, std::uint64_t due);
    void cancel(const world::Node& chunk, Step step, Update::Kind kind);
    Update take();

private:
    using Key = std::tuple<const world::Node*, Step, Update::Kind>;
    struct KeyHash {
        std::size_t operator()(const Key& key) const noexcept;
    };

    std::map<Turn, Update> waiting_;
    std::unordered_map<Key, Turn, KeyHash> turns_;
    std::uint64_t comers_ = 0;
};

}  // namespace inward::sim
