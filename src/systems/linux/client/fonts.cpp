#include <fontconfig/fontconfig.h>

#include "inward/client/system.hpp"
#include "inward/core/error.hpp"

namespace inward::client {
namespace {

/// The best match for a Fontconfig pattern.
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

}  // namespace

std::optional<std::filesystem::path> usual_font(bool bold) {
    return find_font(bold ? "DejaVu Sans:bold" : "DejaVu Sans");
}

std::optional<std::filesystem::path> font_with(char32_t letter) {
    return find_font(concat("sans:charset=", std::hex, std::uint32_t{letter}));
}

}  // namespace inward::client
