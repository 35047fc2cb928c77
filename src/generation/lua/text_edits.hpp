#pragma once

#include <algorithm>
#include <limits>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lexer.hpp"

namespace inward::generation {

/// Changes to a text, which may be made in any order.
class TextEdits {
public:
    /// Of two openings at one place, the later encloses the earlier.
    void open(std::size_t at, std::string text) {
        edits_.push_back({at, -std::ssize(edits_) - 1, 0, std::move(text)});
    }
    void close(std::size_t at, std::string text) {
        edits_.push_back({at, std::numeric_limits<std::ptrdiff_t>::min(), 0, std::move(text)});
    }
    void replace(const Token& token, std::string text) {
        edits_.push_back({token.begin, 0, token.text.size(), std::move(text)});
    }

    std::string applied_to(std::string_view source) {
        std::ranges::stable_sort(edits_, {},
                                 [](const Edit& edit) { return std::pair(edit.at, edit.rank); });
        std::string result;
        std::size_t copied = 0;
        for (const Edit& edit : edits_) {
            result.append(source.substr(copied, edit.at - copied)).append(edit.text);
            copied = edit.at + edit.erased;
        }
        return result.append(source.substr(copied));
    }

private:
    struct Edit {
        std::size_t at;
        std::ptrdiff_t rank;
        std::size_t erased;
        std::string text;
    };

    std::vector<Edit> edits_;
};

}  // namespace inward::generation
