#include "inward/client/studio/studio.hpp"

#include "inward/sim/studio/box_tools.hpp"

namespace inward::client {

void Studio::forget_the_stale() {
    if (std::exchange(session_, game_.sessions_begun()) == game_.sessions_begun()) return;
    clear_selection();
    ghost_ = {};
}

std::optional<sim::Aim> Studio::aim(world::Vicinity& vicinity) const {
    return sim::aim(game_.player(), vicinity, game_.simulation().builder().fine());
}

world::NodeRef Studio::corner_in_sight() const {
    world::Vicinity vicinity(game_.world(), game_.player().eye.chunk);
    const std::optional<sim::Aim> aimed = aim(vicinity);
    return aimed ? aimed->hit.node(vicinity) : nullptr;
}

void Studio::mark_corner() {
    if (game_.character().survives()) fail("the tools are for creative alone");
    forget_the_stale();
    if (const std::optional<sim::Extent> box = selection(); box && !second_) {
        second_ = sim::Plot(game_.world(), *first_).node(box->low + box->high);
        return;
    }
    second_ = nullptr;
    first_ = corner_in_sight();
}

void Studio::follow(const game::Reply& reply) {
    if (!reply.contains("from")) return;
    first_ = game_.world().reach(parse_path(reply.at("from").get<std::string>()));
    second_ = game_.world().reach(parse_path(reply.at("to").get<std::string>()));
}

void Studio::stretch(Int3 way, int count) {
    sim::Extent box = selection().value_or(sim::Extent());
    (glm::min(way, 0) == way ? box.low : box.high) += way * count;
    if (glm::clamp(box.size(), 1, sim::max_selection_side) != box.size()) return;
    sim::Plot plot(game_.world(), *first_);
    std::tie(first_, second_) = std::pair(plot.node(box.low), plot.node(box.high));
}

std::optional<sim::Extent> Studio::selection() {
    forget_the_stale();
    if (!first_) return std::nullopt;
    const sim::Plot plot(game_.world(), *first_);
    for (const world::NodeRef& other :
         {second_ ? second_ : corner_in_sight(), game_.player().eye_block()}) {
        if (const std::optional<Int3> far =
                other ? plot.place_of(*other, sim::max_selection_side - 1) : std::nullopt)
            return sim::Extent{glm::min(*far, 0), glm::max(*far, 0)};
    }
    return std::nullopt;
}

std::string Studio::corners() {
    if (!has_both_corners()) fail("select a box first");
    return format_path(first_->path()) + ' ' + format_path(second_->path());
}

std::pair<Int3, Int3> Studio::bearings() {
    const sim::Player& player = game_.player();
    const Orientation axes = first_ ? game_.world().upright_at(*first_) : player.axes();
    const Vec3 look = axes.inverse()(player.axes()(look_direction(player.yaw, 0)));
    const Int3 ahead = std::abs(look.x) > std::abs(look.z) ? Int3(look.x > 0 ? 1 : -1, 0, 0)
                                                           : Int3(0, 0, look.z > 0 ? 1 : -1);
    return {{-ahead.z, 0, ahead.x}, ahead};
}

Cell Studio::aimed_block(bool finest) {
    world::World& world = game_.world();
    world::Vicinity vicinity(world, game_.player().eye.chunk);
    const std::optional<sim::Aim> aimed = aim(vicinity);
    if (!aimed) return air_cell;
    const Cell cell = aimed->hit.cell(vicinity);
    const std::optional<sim::Aim> grain = sim::aim(game_.player(), vicinity, true);
    if (!finest || !grain || (cell != air_cell && !vicinity.block(chunk_of(grain->hit.at)).marked))
        return cell;
    return world.branches().main_block(world.branch(*grain->hit.node(vicinity)));
}

std::vector<Cell> Studio::kinds_to_recolour() {
    constexpr int most_looked_into = 16;
    constexpr int widest_looked_at = 48;
    world::World& world = game_.world();
    const content::Item held = game_.character().inventory.held().item;
    std::vector<Cell> kinds;
    const auto add = [&](Cell cell) {
        cell = game_.catalog().item_of(cell).block;
        if (cell != air_cell && std::ranges::count(kinds, cell) == 0) kinds.push_back(cell);
    };
    const auto look_into = [&](const world::Branch& block) {
        std::ranges::for_each(game::likeness_of(world, block, game::Shown::edits).kinds(), add);
    };
    const std::optional<sim::Extent> box = has_both_corners() ? selection() : std::nullopt;
    if (!box) {
        if (held.parcel != 0) look_into(world.branches().of(held));
        return kinds;
    }
    sim::Plot plot(world, *first_);
    int looked_into = 0;
    for_each_cell(box->low, glm::min(box->high, box->low + widest_looked_at), [&](Int3 at) {
        const world::NodeRef block = plot.node(at);
        const world::SharedChunk chunk = world.load(*block->parent());
        if (!chunk->marked[block->step()]) return add((*chunk)[block->step()]);
        if (++looked_into <= most_looked_into) look_into(world.branch(*block));
    });
    return kinds;
}

void Studio::remember_colour() {
    constexpr std::size_t most_remembered = 9;
    std::erase(recent_colours, colour);
    recent_colours.insert(recent_colours.begin(), colour);
    recent_colours.resize(std::min(recent_colours.size(), most_remembered));
}

}  // namespace inward::client
