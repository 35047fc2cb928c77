#include "inward/client/system.hpp"

namespace inward::client {
namespace {

std::optional<std::filesystem::path> installed_font(const char* name) {
    const char* const windows = std::getenv("WINDIR");
    const auto file = std::filesystem::path(windows != nullptr ? windows : "") / "Fonts" / name;
    std::error_code ignored;
    return exists(file, ignored) ? std::optional(file) : std::nullopt;
}

}  // namespace

std::optional<std::filesystem::path> usual_font(bool bold) {
    return installed_font(bold ? "tahomabd.ttf" : "tahoma.ttf");
}

std::optional<std::filesystem::path> font_with(char32_t letter) {
    const bool is_korean = letter >= U'가' && letter <= U'힣';
    return installed_font(is_korean ? "malgun.ttf" : "msyh.ttc");
}

}  // namespace inward::client
