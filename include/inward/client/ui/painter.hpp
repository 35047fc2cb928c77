// Shapes and text over the window, through Dear ImGui's draw lists. Text is shown as it is given,
// and is never a format or a label. Letters are made for the window's size, so they stay sharp.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "inward/client/ui/look.hpp"
#include "inward/client/ui/rect.hpp"
#include "inward/render/gl.hpp"

namespace inward::client {

class Fonts;

enum class Align { left, centre, right };

class Painter {
public:
    explicit Painter(render::Size window);
    ~Painter();
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;

    /// Puts what `compose` paints over the window. It may run twice. What is painted at any other
    /// time is thrown away.
    void draw(render::Size window, const std::function<void()>& compose);

    Rect screen() const;
    glm::vec2 to_points(glm::ivec2 pixels) const { return glm::vec2(pixels) / scale_; }

    void fill(Rect rect, Ink ink, float rounding = look::rounding) const;
    void outline(Rect rect, Ink ink, float thickness = 2, float rounding = look::rounding) const;
    /// The corners go clockwise from the top left.
    void gradient(Rect rect, const std::array<Ink, 4>& corners) const;
    /// Convex, and clockwise.
    void polygon(std::span<const glm::vec2> corners, Ink ink) const;
    /// Clockwise from the top.
    void arc(glm::vec2 centre, float radius, double share, Ink ink, float thickness) const;
    /// The corners take those of the texture's part in turn, from its low one along x.
    void image(GLuint texture, const std::array<glm::vec2, 4>& corners, Rect part, Ink tint) const;

    float width(std::string_view text, Type type = Type::body) const;
    /// One line in the middle of the rect's height, cut short with … if it is too wide.
    void text(Rect rect, std::string_view text, Ink ink = look::text, Type type = Type::body,
              Align align = Align::left) const;
    /// Of text that is wrapped to a width.
    glm::vec2 extent(std::string_view text, float width, Type type = Type::body) const;
    void paragraph(Rect rect, std::string_view text, Ink ink, Type type = Type::body) const;
    /// Text on a small panel, whose point `pivot` lies at `at`.
    Rect tag(glm::vec2 at, glm::vec2 pivot, std::string_view text, Ink ink = look::text,
             Type type = Type::body) const;

private:
    void begin_frame();

    render::Size window_;
    float scale_ = 1;
    std::unique_ptr<Fonts> fonts_;
};

}  // namespace inward::client
