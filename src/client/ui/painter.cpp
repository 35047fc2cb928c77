#include "inward/client/ui/painter.hpp"

#include <algorithm>
#include <numbers>

#include <glm/common.hpp>

#include "fonts.hpp"
#include "imgui_version.hpp"

namespace inward::client {
namespace {

/// In points. Every screen fits in this.
constexpr glm::vec2 least_screen{1060, 720};

ImDrawList& canvas() {
    return *ImGui::GetBackgroundDrawList();
}

ImU32 packed(Ink ink) {
    return IM_COL32(ink >> 24, ink >> 16 & 0xff, ink >> 8 & 0xff, ink & 0xff);
}

ImVec2 exact(glm::vec2 pixels) {
    return {pixels.x, pixels.y};
}

ImVec2 snapped(glm::vec2 pixels) {
    return exact(glm::round(pixels));
}

}  // namespace

Painter::Painter(render::Size window) : window_(window), fonts_(std::make_unique<Fonts>()) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplOpenGL3_Init("#version 330 core");
    begin_frame();
}

Painter::~Painter() {
    ImGui::EndFrame();
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void Painter::begin_frame() {
    const glm::vec2 pixels(window_.width, window_.height);
    scale_ = std::min(pixels.x / least_screen.x, pixels.y / least_screen.y);
    fonts_->refresh(scale_);
    ImGui::GetIO().DisplaySize = exact(pixels);
    ImGui::NewFrame();
}

void Painter::draw(render::Size window, const std::function<void()>& compose) {
    window_ = window;
    for (int tries = 0; tries == 0 || (tries == 1 && fonts_->lacks_letters()); ++tries) {
        ImGui::EndFrame();
        begin_frame();
        compose();
    }
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    begin_frame();
}

Rect Painter::screen() const {
    const glm::vec2 size = to_points({window_.width, window_.height});
    return {0, 0, size.x, size.y};
}

void Painter::fill(Rect rect, Ink ink, float rounding) const {
    canvas().AddRectFilled(snapped(rect.low() * scale_), snapped(rect.high() * scale_), packed(ink),
                           rounding * scale_);
}

void Painter::outline(Rect rect, Ink ink, float thickness, float rounding) const {
    canvas().AddRect(snapped(rect.low() * scale_), snapped(rect.high() * scale_), packed(ink),
                     rounding * scale_, 0, thickness * scale_);
}

void Painter::gradient(Rect rect, const std::array<Ink, 4>& corners) const {
    canvas().AddRectFilledMultiColor(snapped(rect.low() * scale_), snapped(rect.high() * scale_),
                                     packed(corners[0]), packed(corners[1]), packed(corners[2]),
                                     packed(corners[3]));
}

void Painter::polygon(std::span<const glm::vec2> corners, Ink ink) const {
    for (const glm::vec2 corner : corners) canvas().PathLineTo(exact(corner * scale_));
    canvas().PathFillConvex(packed(ink));
}

void Painter::arc(glm::vec2 centre, float radius, double share, Ink ink, float thickness) const {
    constexpr float half_turn = std::numbers::pi_v<float>;
    canvas().PathArcTo(exact(centre * scale_), radius * scale_, -half_turn / 2,
                       half_turn * (2 * static_cast<float>(share) - 0.5F), 40);
    canvas().PathStroke(packed(ink), 0, thickness * scale_);
}

void Painter::image(GLuint texture, const std::array<glm::vec2, 4>& corners, Rect part,
                    Ink tint) const {
    const glm::vec2 low = part.low();
    const glm::vec2 high = part.high();
    canvas().AddImageQuad(imgui::texture_id(texture), exact(corners[0] * scale_),
                          exact(corners[1] * scale_), exact(corners[2] * scale_),
                          exact(corners[3] * scale_), exact(low), {high.x, low.y}, exact(high),
                          {low.x, high.y}, packed(tint));
}

float Painter::width(std::string_view text, Type type) const {
    return extent(text, 0, type).x;
}

glm::vec2 Painter::extent(std::string_view text, float width, Type type) const {
    if (text.empty()) return glm::vec2(0);
    ImFont& font = fonts_->font_for(text, type);
    const ImVec2 size = font.CalcTextSizeA(imgui::size_of(font), FLT_MAX, width * scale_,
                                           text.data(), text.data() + text.size());
    return glm::vec2(size.x, size.y) / scale_;
}

void Painter::text(Rect rect, std::string_view text, Ink ink, Type type, Align align) const {
    std::string shown(text);
    std::ranges::replace(shown, '\n', ' ');
    ImFont& font = fonts_->font_for(shown, type);
    if (width(shown, type) > rect.width + 1) {
        const char* rest = shown.data();
        font.CalcTextSizeA(imgui::size_of(font), (rect.width - width("…", type)) * scale_, 0,
                           shown.data(), shown.data() + shown.size(), &rest);
        shown.replace(rest - shown.data(), std::string::npos, "…");
    }
    const glm::vec2 at(rect.x + (rect.width - width(shown, type)) * static_cast<float>(align) / 2,
                       rect.centre().y - imgui::size_of(font) / scale_ / 2);
    canvas().AddText(&font, imgui::size_of(font), snapped(at * scale_), packed(ink), shown.data(),
                     shown.data() + shown.size());
}

void Painter::paragraph(Rect rect, std::string_view text, Ink ink, Type type) const {
    if (text.empty()) return;
    ImFont& font = fonts_->font_for(text, type);
    const ImVec4 bounds(0, rect.y * scale_ - 1, FLT_MAX, rect.high().y * scale_ + 1);
    canvas().AddText(&font, imgui::size_of(font), snapped(rect.low() * scale_), packed(ink),
                     text.data(), text.data() + text.size(), rect.width * scale_, &bounds);
}

Rect Painter::tag(glm::vec2 at, glm::vec2 pivot, std::string_view text, Ink ink, Type type) const {
    const glm::vec2 padding(11, 6);
    const float widest = screen().width * 0.7F;
    const glm::vec2 inner = extent(text, widest, type);
    const glm::vec2 whole = inner + padding * 2.0F;
    const glm::vec2 low =
        glm::max(glm::min(at - whole * pivot, screen().high() - whole), glm::vec2(0));
    const Rect rect{low.x, low.y, whole.x, whole.y};
    fill(rect, look::tag);
    paragraph({low.x + padding.x, low.y + padding.y, widest, inner.y}, text, ink, type);
    return rect;
}

}  // namespace inward::client
