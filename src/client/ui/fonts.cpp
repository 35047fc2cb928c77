#include "fonts.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <imgui_internal.h>

#include "imgui_version.hpp"
#include "inward/client/system.hpp"
#include "inward/core/platform.hpp"

namespace inward::client {
namespace {

/// In points, for each Type.
constexpr std::array type_sizes{15.0F, 19.0F, 19.0F, 30.0F, 104.0F};
/// DejaVu has no letters from here on but for a few forms.
constexpr ImWchar first_east_asian = 0x2e80;
/// So that a text of many letters cannot outgrow the texture.
constexpr std::size_t most_letters = 1200;

/// A release that runs in place brings its own.
std::optional<std::filesystem::path> main_font(bool bold) {
    const std::filesystem::path own =
        platform::program_path().value_or("").replace_filename("fonts") /
        (bold ? "DejaVuSans-Bold.ttf" : "DejaVuSans.ttf");
    std::error_code ignored;
    return exists(own, ignored) ? own : usual_font(bold);
}

/// `ranges` must last until the atlas is built.
ImFont* add_font(Type type, float pixels, const std::vector<ImWchar>& ranges) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.SizePixels = pixels;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    const auto file = main_font(type >= Type::bold);
    if (!file) return atlas.AddFontDefault(&config);
    ImFont* const font =
        atlas.AddFontFromFileTTF(file->string().c_str(), pixels, &config, ranges.data());
    const auto more = std::ranges::max(ranges) < first_east_asian
                          ? std::nullopt
                          : font_with(std::ranges::max(ranges));
    config.MergeMode = true;
    if (more) atlas.AddFontFromFileTTF(more->string().c_str(), pixels, &config, ranges.data());
    return font;
}

}  // namespace

Fonts::Fonts() {
    for (std::size_t type = 0; type < type_count; ++type) {
        letters_[type] = {' ', '?', u'…'};
        for (ImWchar letter = ' '; letter <= '~' && static_cast<Type>(type) != Type::logo; ++letter)
            letters_[type].insert(letter);
    }
}

ImFont& Fonts::font_for(std::string_view text, Type type) {
    std::set<ImWchar>& letters = letters_[static_cast<std::size_t>(type)];
    for (const char* at = text.data(); at < text.data() + text.size();) {
        unsigned letter = 0;
        at += std::max(ImTextCharFromUtf8(&letter, at, text.data() + text.size()), 1);
        if (letter > ' ' && letters.size() < most_letters &&
            letters.insert(static_cast<ImWchar>(letter)).second) {
            lacks_letters_ = true;
        }
    }
    return *fonts_[static_cast<std::size_t>(type)];
}

void Fonts::refresh(float scale) {
    if (std::exchange(scale_, scale) == scale && !lacks_letters_) return;
    lacks_letters_ = false;
    ImGui::GetIO().Fonts->Clear();
    std::array<std::vector<ImWchar>, type_count> ranges;
    for (std::size_t type = 0; type < type_count; ++type) {
        for (const ImWchar letter : letters_[type])
            ranges[type].insert(ranges[type].end(), 2, letter);
        ranges[type].push_back(0);
        fonts_[type] = add_font(static_cast<Type>(type),
                                std::max(std::round(type_sizes[type] * scale), 4.0F), ranges[type]);
    }
    imgui::upload_fonts();
}

}  // namespace inward::client
