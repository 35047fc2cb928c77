#include "fonts.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <utility>
#include <vector>

#include <backends/imgui_impl_opengl3.h>
#include <imgui_internal.h>

namespace inward::client {
namespace {

/// In points, for each Type.
constexpr std::array type_sizes{15.0F, 19.0F, 19.0F, 30.0F, 104.0F};
constexpr std::array font_folders{"truetype/dejavu", "TTF",   "dejavu-sans-fonts", "truetype",
                                  "truetype/droid",  "droid", "opentype/noto",     "noto-cjk",
                                  "google-noto-cjk"};
/// DejaVu has no letters from here on but for a few forms.
constexpr ImWchar first_east_asian = 0x2e80;
/// So that a text of many letters cannot outgrow the texture.
constexpr std::size_t most_letters = 1200;

std::optional<std::string> find_font(std::initializer_list<const char*> names) {
    for (const char* const name : names) {
        for (const char* const folder : font_folders) {
            const auto file = std::filesystem::path("/usr/share/fonts") / folder / name;
            std::error_code ignored;
            if (is_regular_file(file, ignored)) return file.string();
        }
    }
    return std::nullopt;
}

/// `ranges` must last until the atlas is built.
ImFont* add_font(Type type, float pixels, const std::vector<ImWchar>& ranges) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.SizePixels = pixels;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    const auto file = find_font({type >= Type::bold ? "DejaVuSans-Bold.ttf" : "DejaVuSans.ttf"});
    if (!file) return atlas.AddFontDefault(&config);
    ImFont* const font = atlas.AddFontFromFileTTF(file->c_str(), pixels, &config, ranges.data());
    const auto more = std::ranges::max(ranges) < first_east_asian
                          ? std::nullopt
                          : find_font({"DroidSansFallbackFull.ttf", "NotoSansCJK-Regular.ttc"});
    config.MergeMode = true;
    if (more) atlas.AddFontFromFileTTF(more->c_str(), pixels, &config, ranges.data());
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
    // The first call makes the shaders, and with them a texture of its own.
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}

}  // namespace inward::client
