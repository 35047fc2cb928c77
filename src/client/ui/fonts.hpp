#pragma once

#include <array>
#include <set>
#include <string_view>

#include <imgui.h>

#include "inward/client/ui/look.hpp"

namespace inward::client {

/// DejaVu Sans, at the window's scale and with just the letters that have been asked
/// for.
class Fonts {
public:
    Fonts();

    /// Letters of the text that it lacks come with the next `refresh`.
    ImFont& font_for(std::string_view text, Type type);
    bool lacks_letters() const { return lacks_letters_; }
    /// Between frames only.
    void refresh(float scale);

private:
    static constexpr std::size_t type_count = 5;

    float scale_ = 0;
    bool lacks_letters_ = true;
    std::array<std::set<ImWchar>, type_count> letters_;
    std::array<ImFont*, type_count> fonts_{};
};

}  // namespace inward::client
