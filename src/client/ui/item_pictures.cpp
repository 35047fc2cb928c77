#include "inward/client/ui/item_pictures.hpp"

#include "inward/sim/studio/parts.hpp"

namespace inward::client {

Portrait::Portrait(const content::Image& image)
    : texture_({image.width, image.height}, GL_RGBA8, GL_LINEAR, image.texels.data()) {}

void Portrait::paint(const Painter& painter, Rect rect) const {
    rect = Rect::around(rect.centre(), rect.height, rect.height);
    painter.image(texture_.id(),
                  {rect.low(), {rect.high().x, rect.y}, rect.high(), {rect.x, rect.high().y}},
                  {0, 0, 1, 1}, 0xffffffff);
}

/// After a load, a parcel's number may mean another.
void ItemPictures::forget_the_stale() {
    if (std::exchange(session_, game_.sessions_begun()) == game_.sessions_begun()) return;
    portraits_.clear();
    titles_.clear();
}

const Portrait* ItemPictures::portrait(content::Item item) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds allowance{40};
    forget_the_stale();
    const content::BlockType& type = game_.catalog()[item.block];
    if (item.parcel == 0 && (!type.has_interior() || type.realm || type.fluid())) return nullptr;
    const Clock::time_point began = Clock::now();
    if (!portraits_.contains(item) && paid_until_ > began + allowance) return nullptr;
    auto [entry, is_new] = portraits_.try_emplace(item);
    try {
        world::World& world = game_.world();
        const game::Likeness likeness =
            is_new ? game::likeness_of(world, world.branches().of(item)) : game::Likeness();
        if (!likeness.cells.empty())
            entry->second.emplace(game::portrait_of(likeness, game_.catalog()));
    } catch (const Error&) {
        // Its damage is reported when it is put down.
    }
    if (is_new) paid_until_ = std::max(paid_until_, began) + 2 * (Clock::now() - began);
    return entry->second ? &*entry->second : nullptr;
}

const std::string& ItemPictures::title(content::Item item) {
    forget_the_stale();
    const auto [entry, is_new] = titles_.try_emplace(item, "A damaged block");
    try {
        if (is_new) entry->second = sim::title_of(game_.world(), item);
    } catch (const Error&) {
        return entry->second;
    }
    return entry->second;
}

}  // namespace inward::client
