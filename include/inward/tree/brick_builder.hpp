// Where chunks become bricks. A brick rests on the current blocks of all 26 chunks around it,
// whether those are active or not, so it is the same in whatever order they are made.
#pragma once

#include <unordered_map>

#include "inward/core/recent.hpp"
#include "inward/tree/bricks/looks.hpp"
#include "inward/world/world.hpp"

namespace inward::tree {

class BrickBuilder {
public:
    /// A chunk, by what it is made from.
    struct Source {
        generation::SiteRef site;
        changes::SharedChanges changes;
    };

    /// All that a worker needs for one brick.
    struct Order {
        struct Holder {
            Int3 offset;
            generation::SiteRef site;
            world::SharedChunk chunk;
        };

        /// Main thread only. With `alone`, the chunk is taken to stand in air.
        Order(world::World& world, world::Node& node, bool alone);

        Step step;
        Source own;
        /// Null if it is not loaded.
        world::SharedChunk chunk;
        /// The chunks one level up in which it and its neighbours lie, by offset from its parent.
        boost::container::small_vector<Holder, 2> holders;
        /// Those neighbours that have edits inside.
        std::vector<std::pair<Int3, Source>> edited;
        /// For a planet's own chunk.
        generation::Likeness likeness = generation::Likeness::sketched;
    };

    struct Built {
        world::SharedChunk chunk;
        SharedBrick brick;
        /// Names all that it was made from. None if that has edits in it.
        std::optional<Hash> key;
    };

    explicit BrickBuilder(generation::Generator& generator)
        : generator_(generator), looks_(generator) {}

    Looks& looks() { return looks_; }
    /// Any thread.
    Built build(const Order& order);
    /// Until the next call, an order for one of these is met with it at once.
    void keep_in_stock(const std::vector<Built>& stock);

private:
    using SharedProfile = std::shared_ptr<const Profile>;
    static constexpr std::size_t profiles_in_a_half = 1536;

    std::optional<Built> from_stock(const Hash& key);
    SharedProfile neighbour(const Order& order, Int3 offset);
    template <class Make>
    SharedProfile remembered(const Hash& key, Make&& make);

    generation::Generator& generator_;
    Looks looks_;

    /// Of unedited chunks, since each is the neighbour of many.
    Recent<Profile> profiles_{profiles_in_a_half};
    std::mutex stock_mutex_;
    std::unordered_map<Hash, Built, HashBits> stock_;
};

}  // namespace inward::tree
