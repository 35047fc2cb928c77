#include "inward/tree/brick_builder.hpp"

namespace inward::tree {
namespace {

Hash profile_key(const generation::Site& holder, Step step, Cell cell, bool placed) {
    return hash_of(holder.key(), step, cell.type, cell.variant, placed);
}

/// A block beside the one that is ordered, as its holder has it.
struct Beside {
    const generation::Site* holder;
    Cell block;
    changes::Change change;

    Hash key() const { return profile_key(*holder, change.step, block, change.replaced()); }
};

/// None if it is air.
std::optional<Beside> block_beside(const BrickBuilder::Order& order, Int3 offset) {
    const Int3 cell = order.step.xyz() + offset;
    const auto holder =
        std::ranges::find(order.holders, chunk_of(cell), &BrickBuilder::Order::Holder::offset);
    if (holder == order.holders.end()) return std::nullopt;
    const Step step(cell);
    const Cell block = (*holder->chunk)[step];
    if (block == air_cell) return std::nullopt;
    return Beside{holder->site.get(), block, world::change_at(holder->chunk->changes, step)};
}

std::optional<Hash> recipe_of(const BrickBuilder::Order& order) {
    if (order.own.changes || !order.edited.empty()) return std::nullopt;
    Hash key = hash_of(order.own.site->key(), order.own.site->placed(), order.likeness);
    Profiles::for_each_offset([&](Int3 offset) {
        if (const std::optional<Beside> beside = block_beside(order, offset))
            key = hash_of(key, offset.x, offset.y, offset.z, beside->key(), beside->change.parcel);
    });
    return key;
}

}  // namespace

BrickBuilder::Order::Order(world::World& world, world::Node& node, bool alone)
    : step(node.step()), own{world.identify(node).site, world.changes_of(node)}, chunk(node.chunk) {
    if (alone) return;
    const Int3 own_cell = node.step().xyz();
    for_each_cell(chunk_of(own_cell - 1), chunk_of(own_cell + 1), [&](Int3 offset) {
        const world::NodeRef holder =
            offset == Int3(0) ? node.parent() : node.parent()->beside(offset);
        if (!holder) return;
        const world::SharedChunk blocks = holder->chunk ? holder->chunk : world.load(*holder);
        holders.push_back({offset, holder->identity.site, blocks});
        if (!blocks->changes) return;
        const Int3 centre = own_cell - offset * chunk_side;
        for_each_cell(glm::max(centre - 1, 0), glm::min(centre + 1, chunk_side - 1),
                      [&](Int3 cell) {
                          if (cell == centre || !blocks->marked[Step(cell)]) return;
                          const world::NodeRef other = holder->child(Step(cell));
                          try {
                              edited.emplace_back(cell - centre, Source{world.identify(*other).site,
                                                                        world.changes_of(*other)});
                          } catch (const Error&) {
                              // Damage is reported where it is. Its neighbours are lit as if it had
                              // no edits.
                          }
                      });
    });
}

template <class Make>
BrickBuilder::SharedProfile BrickBuilder::remembered(const Hash& key, Make&& make) {
    return profiles_.find(key, [&] { return Profile(*make(), generator_.catalog()); });
}

BrickBuilder::SharedProfile BrickBuilder::neighbour(const Order& order, Int3 offset) {
    const auto edited = std::ranges::find(order.edited, offset, &std::pair<Int3, Source>::first);
    if (edited != order.edited.end()) {
        const world::SharedChunk chunk =
            world::current_chunk(*edited->second.site, edited->second.changes, generator_);
        return std::make_shared<const Profile>(*chunk->blocks, generator_.catalog());
    }
    const std::optional<Beside> beside = block_beside(order, offset);
    if (!beside) return nullptr;
    return remembered(beside->key(), [&] {
        return generator_.generate(
            *world::current_child(*beside->holder, beside->change, generator_));
    });
}

void BrickBuilder::keep_in_stock(const std::vector<Built>& stock) {
    const std::scoped_lock lock(stock_mutex_);
    stock_ = {};
    for (const Built& built : stock) {
        if (built.key) stock_.emplace(*built.key, built);
    }
}

std::optional<BrickBuilder::Built> BrickBuilder::from_stock(const Hash& key) {
    const std::scoped_lock lock(stock_mutex_);
    const auto found = stock_.find(key);
    return found != stock_.end() ? std::optional(found->second) : std::nullopt;
}

BrickBuilder::Built BrickBuilder::build(const Order& order) {
    const std::optional<Hash> key = recipe_of(order);
    if (std::optional<Built> ready = key ? from_stock(*key) : std::nullopt) return *ready;
    const generation::Site& site = *order.own.site;
    const world::SharedChunk chunk =
        order.chunk ? order.chunk : world::current_chunk(site, order.own.changes, generator_);
    BrickInputs inputs{*chunk->blocks,
                       site.cell(),
                       {},
                       {},
                       generator_.realm_view(site, order.likeness),
                       site.orientation(),
                       generator_.orientations(site)};
    Around<SharedProfile, 1> held;
    Profiles::for_each_offset([&](Int3 offset) {
        if (offset != Int3(0)) {
            held[offset] = neighbour(order, offset);
        } else if (chunk->changes || site.parent() == nullptr) {
            held[offset] = std::make_shared<const Profile>(*chunk->blocks, generator_.catalog());
        } else {
            held[offset] =
                remembered(profile_key(*site.parent(), site.step(), site.cell(), site.placed()),
                           [&] { return chunk->blocks; });
        }
        inputs.chunks[offset] = held[offset].get();
    });
    if (chunk->changes) {
        for (const changes::Change& change : chunk->changes->all())
            inputs.placed.set(change.step, change.replaced());
    }
    return {chunk, build_brick(inputs, looks_), key};
}

}  // namespace inward::tree
