// Lua's patterns. LuaJIT's own matcher can run for years inside one call; this one pays as it goes.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include <boost/container/static_vector.hpp>

namespace inward::generation {

/// Looks for one pattern in one text. A malformed pattern is an Error once the search reaches it.
class Matcher {
public:
    struct Capture {
        enum class Kind { open, closed, position };

        Kind kind;
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    /// `pay` is called after every so many steps, and may throw.
    static constexpr std::size_t steps_per_payment = 64;

    /// A leading `^` is the caller's to handle.
    Matcher(std::string_view text, std::string_view pattern, std::function<void()> pay)
        : text_(text), pattern_(pattern), pay_(std::move(pay)) {}

    /// Where a match that begins at `start` ends.
    std::optional<std::size_t> match_at(std::size_t start);
    /// Those of the last match.
    std::span<const Capture> captures() const { return {captures_.data(), captures_.size()}; }

private:
    using End = std::optional<std::size_t>;

    /// Throughout, `at` is a position in the text and `item` is one in the pattern.
    End match(std::size_t at, std::size_t item);
    End match_items(std::size_t at, std::size_t item);
    End open_capture(std::size_t at, std::size_t item);
    End close_capture(std::size_t at, std::size_t item);
    End repeat(std::size_t at, std::string_view letters, char how, std::size_t rest);
    /// `%b`, `%f` or `%1`. Moves `item` past it.
    End match_special(std::size_t at, std::size_t& item);
    End match_balanced(std::size_t at, char opening, char closing);
    End match_again(std::size_t at, std::size_t capture);

    /// The part of the pattern at `item` that stands for one letter: `a`, `.`, `%d` or `[a-z]`.
    std::string_view letters_at(std::size_t item);
    bool fits(std::size_t at, std::string_view letters);
    char pattern_at(std::size_t item) const {
        return item < pattern_.size() ? pattern_[item] : '\0';
    }
    void step(std::size_t count);

    std::string_view text_;
    std::string_view pattern_;
    std::function<void()> pay_;
    std::size_t unpaid_steps_ = 0;
    int depth_ = 0;
    boost::container::static_vector<Capture, 32> captures_;
};

}  // namespace inward::generation
