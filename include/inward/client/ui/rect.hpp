#pragma once

#include <glm/vec2.hpp>

namespace inward::client {

/// In points: a window is 720 of them high, at any number of pixels. Screens are laid out by
/// cutting strips off one.
struct Rect {
    static Rect around(glm::vec2 centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    glm::vec2 low() const { return {x, y}; }
    glm::vec2 high() const { return {x + width, y + height}; }
    glm::vec2 centre() const { return {x + width / 2, y + height / 2}; }
    bool contains(glm::vec2 point) const {
        return point.x >= x && point.y >= y && point.x < x + width && point.y < y + height;
    }
    Rect inset(float by) const { return inset(by, by); }
    Rect inset(float across, float down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
    /// One of `count` equal parts side by side.
    Rect column(int at, int count, float gap = 8) const {
        const float pitch = (width + gap) / static_cast<float>(count);
        return {x + pitch * static_cast<float>(at), y, pitch - gap, height};
    }

    // Each returns the strip, and leaves what lies beyond it and the gap.
    Rect cut_top(float size, float gap = 8) {
        y += size + gap;
        height -= size + gap;
        return {x, y - size - gap, width, size};
    }
    Rect cut_bottom(float size, float gap = 8) {
        height -= size + gap;
        return {x, y + height + gap, width, size};
    }
    Rect cut_left(float size, float gap = 8) {
        x += size + gap;
        width -= size + gap;
        return {x - size - gap, y, size, height};
    }
    Rect cut_right(float size, float gap = 8) {
        width -= size + gap;
        return {x + width + gap, y, size, height};
    }

    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;
};

}  // namespace inward::client
