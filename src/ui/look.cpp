#include "look.hpp"

#include <filesystem>

#include <glm/exponential.hpp>

namespace inward::look {
namespace {

constexpr std::array font_files{"/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
                                "/usr/share/fonts/TTF/DejaVuSans.ttf",
                                "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf"};
/// Latin, Greek, Cyrillic and punctuation.
constexpr std::array<ImWchar, 7> letter_ranges{0x20, 0x17f, 0x370, 0x4ff, 0x2010, 0x203a, 0};
/// Letters are drawn this much larger than they are shown, so they stay sharp in a large window.
constexpr float font_oversize = 2;

void load_font() {
    ImGuiIO& io = ImGui::GetIO();
    for (const char* const file : font_files) {
        std::error_code ignored;
        if (!std::filesystem::is_regular_file(file, ignored)) continue;
        io.Fonts->AddFontFromFileTTF(file, text_size * font_oversize, nullptr,
                                     letter_ranges.data());
        io.FontGlobalScale = 1 / font_oversize;
        return;
    }
}

}  // namespace

void apply_style() {
    load_font();
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowRounding = 12;
    style.FrameRounding = 7;
    style.WindowBorderSize = 0;
    style.WindowPadding = {22, 18};
    style.FramePadding = {12, 8};
    style.ItemSpacing = {10, 8};
    style.Colors[ImGuiCol_Text] = ImColor(ink);
    style.Colors[ImGuiCol_WindowBg] = ImColor(16, 20, 34, 232);
    style.Colors[ImGuiCol_FrameBg] = ImColor(40, 48, 74);
    style.Colors[ImGuiCol_Button] = ImColor(50, 62, 98);
    style.Colors[ImGuiCol_ButtonHovered] = ImColor(72, 90, 142);
    style.Colors[ImGuiCol_ButtonActive] = ImColor(92, 114, 176);
    style.Colors[ImGuiCol_PlotHistogram] = ImColor(accent);
    style.Colors[ImGuiCol_ScrollbarBg] = ImColor(0, 0, 0, 0);
}

float label(ImVec2 at, ImVec2 pivot, std::string_view text, ImU32 colour, float scale) {
    const ImVec2 padding(11, 6);
    const float size = ImGui::GetFontSize() * scale;
    const float widest = screen().x * 0.8F;
    const ImVec2 extent =
        ImGui::GetFont()->CalcTextSizeA(size, FLT_MAX, widest, text.begin(), text.end());
    const ImVec2 whole(extent.x + 2 * padding.x, extent.y + 2 * padding.y);
    const ImVec2 low(std::floor(at.x - whole.x * pivot.x), std::floor(at.y - whole.y * pivot.y));
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddRectFilled(low, {low.x + whole.x, low.y + whole.y}, panel, 8);
    list.AddText(nullptr, size, {low.x + padding.x, low.y + padding.y}, colour, text.begin(),
                 text.end(), widest);
    return whole.y;
}

void begin_panel(const char* name) {
    ImGui::SetNextWindowPos({screen().x / 2, screen().y * 0.45F}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({0, 0}, {screen().x, screen().y * 0.8F});
    ImGui::Begin(
        name, nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
}

void text(std::string_view text, ImU32 colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(text.begin(), text.end());
    ImGui::PopStyleColor();
}

void block_icon(ImDrawList& list, ImVec2 centre, float radius, Cell cell, const Atlas& atlas,
                const Catalog& catalog) {
    const Colour tint = glm::sqrt(glm::min(catalog.tint(cell), 1.0F));
    const auto point = [&](float x, float y) {
        return ImVec2(centre.x + x * radius * 0.87F, centre.y + y * radius);
    };
    const auto draw_face = [&](int face, float light, ImVec2 a, ImVec2 b, ImVec2 c, ImVec2 d) {
        const glm::vec2 low = atlas.corner(cell.type, face) + atlas.tile_size() * 0.01F;
        const glm::vec2 high = low + atlas.tile_size() * 0.98F;
        // NOLINTNEXTLINE(performance-no-int-to-ptr): this is how Dear ImGui names a texture.
        list.AddImageQuad(reinterpret_cast<ImTextureID>(std::uintptr_t{atlas.icon_texture()}), a, b,
                          c, d, {low.x, low.y}, {high.x, low.y}, {high.x, high.y}, {low.x, high.y},
                          ImColor(tint.r * light, tint.g * light, tint.b * light));
    };
    draw_face(face_towards(1, 1), 1, point(0, -1), point(1, -0.5F), point(0, 0), point(-1, -0.5F));
    draw_face(face_towards(2, 1), 0.86F, point(-1, 0.5F), point(0, 1), point(0, 0),
              point(-1, -0.5F));
    draw_face(face_towards(0, 1), 0.68F, point(1, 0.5F), point(0, 1), point(0, 0), point(1, -0.5F));
}

std::string_view short_name(const BlockType& type) {
    return std::string_view(type.name).substr(type.name.find(':') + 1);
}

}  // namespace inward::look
