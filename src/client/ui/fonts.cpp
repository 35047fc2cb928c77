#include "fonts.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <backends/imgui_impl_opengl3.h>
#include <fontconfig/fontconfig.h>
#include <imgui_internal.h>

#include "inward/core/error.hpp"

namespace inward::client {
namespace {

/// In points, for each Type.
constexpr std::array type_sizes{15.0F, 19.0F, 19.0F, 30.0F, 104.0F};
/// DejaVu has no letters from here on but for a few forms.
constexpr ImWchar first_east_asian = 0x2e80;
/// So that a text of many letters cannot outgrow the texture.
constexpr std::size_t most_letters = 1200;

/// The system's best match for a Fontconfig pattern, if that is a font that ImGui can read.
std::optional<std::string> find_font(const std::string& wanted) {
    using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
    const Pattern pattern(FcNameParse(reinterpret_cast<const FcChar8*>(wanted.c_str())),
                          FcPatternDestroy);
    FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    FcResult result{};
    const Pattern font(FcFontMatch(nullptr, pattern.get(), &result), FcPatternDestroy);
    const auto text_of = [&](const char* property) -> std::string {
        FcChar8* text = nullptr;
        const bool found =
            font && FcPatternGetString(font.get(), property, 0, &text) == FcResultMatch;
        return found ? reinterpret_cast<const char*>(text) : "";
    };
    const std::string format = text_of(FC_FONTFORMAT);
    return format == "TrueType" || format == "CFF" ? std::optional(text_of(FC_FILE)) : std::nullopt;
}

/// `ranges` must last until the atlas is built.
ImFont* add_font(Type type, float pixels, const std::vector<ImWchar>& ranges) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.SizePixels = pixels;
    config.OversampleH = 1;
    config.PixelSnapH = true;
    const auto file = find_font(type >= Type::bold ? "DejaVu Sans:bold" : "DejaVu Sans");
    if (!file) return atlas.AddFontDefault(&config);
    ImFont* const font = atlas.AddFontFromFileTTF(file->c_str(), pixels, &config, ranges.data());
    const auto more = std::ranges::max(ranges) < first_east_asian
                          ? std::nullopt
                          : find_font(concat("sans:charset=", std::hex, std::ranges::max(ranges)));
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
