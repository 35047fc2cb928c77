#pragma once

#include <string>

#include "inward/client/ui/event.hpp"
#include "inward/client/ui/painter.hpp"

namespace inward::client {

/// A line of UTF-8 that is being typed.
class TextLine {
public:
    TextLine() = default;
    /// A suggestion is selected, so that typing replaces it.
    explicit TextLine(std::string text, bool suggestion = true)
        : text_(std::move(text)), cursor_(text_.size()), selected_(suggestion && !text_.empty()) {}

    const std::string& text() const { return text_; }
    /// Whether the event was one that edits.
    bool edit(const Event& event);
    /// The part around the cursor, if it is too long for the rect.
    void paint(const Painter& painter, Rect rect, bool focused) const;

private:
    bool edit_with_ctrl(const Event& event);
    void insert(std::string text);
    std::size_t before(std::size_t at) const;
    std::size_t after(std::size_t at) const;

    std::string text_;
    std::size_t cursor_ = 0;
    bool selected_ = false;
};

}  // namespace inward::client
