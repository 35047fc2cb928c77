// Each item's picture and name, made when they are first shown.
#pragma once

#include <chrono>

#include "inward/client/ui/painter.hpp"
#include "inward/game/game.hpp"
#include "inward/game/studio/likeness.hpp"

namespace inward::client {

/// A small picture with clear parts.
class Portrait {
public:
    explicit Portrait(const content::Image& image);
    /// As large as fits the rect's height.
    void paint(const Painter& painter, Rect rect) const;

private:
    render::gl::Image texture_;
};

class ItemPictures {
public:
    explicit ItemPictures(game::Game& game) : game_(game) {}

    /// Null for a block that is the same all through, and for a moment while many are being made.
    const Portrait* portrait(content::Item item);
    /// Of a parcel.
    const std::string& title(content::Item item);

private:
    void forget_the_stale();

    game::Game& game_;
    std::size_t session_ = 0;
    std::map<content::Item, std::optional<Portrait>> portraits_;
    std::map<content::Item, std::string> titles_;
    /// How far making them has run ahead of its share of the time.
    std::chrono::steady_clock::time_point paid_until_;
};

}  // namespace inward::client
