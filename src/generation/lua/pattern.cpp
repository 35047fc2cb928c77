#include "pattern.hpp"

#include <algorithm>

#include "inward/core/error.hpp"

namespace inward::generation {
namespace {

constexpr int deepest_match = 200;

/// Whether a letter belongs to the class `%name`, in ASCII.
bool in_class(unsigned char letter, unsigned char name) {
    const bool lower = letter >= 'a' && letter <= 'z';
    const bool upper = letter >= 'A' && letter <= 'Z';
    const bool digit = letter >= '0' && letter <= '9';
    const bool visible = letter > ' ' && letter < 127;
    const bool inverted = name >= 'A' && name <= 'Z';
    switch (inverted ? name - 'A' + 'a' : name) {
        case 'a':
            return (lower || upper) != inverted;
        case 'c':
            return (letter < ' ' || letter == 127) != inverted;
        case 'd':
            return digit != inverted;
        case 'g':
            return visible != inverted;
        case 'l':
            return lower != inverted;
        case 'p':
            return (visible && !lower && !upper && !digit) != inverted;
        case 's':
            return (letter == ' ' || (letter >= '\t' && letter <= '\r')) != inverted;
        case 'u':
            return upper != inverted;
        case 'w':
            return (lower || upper || digit) != inverted;
        case 'x':
            return (digit || ((letter | ' ') >= 'a' && (letter | ' ') <= 'f')) != inverted;
        case 'z':
            return (letter == 0) != inverted;
        default:
            return letter == name;
    }
}

/// The set comes with its brackets.
bool in_set(unsigned char letter, std::string_view set) {
    const auto code = [&](std::size_t index) { return static_cast<unsigned char>(set[index]); };
    const bool inverted = set[1] == '^';
    for (std::size_t index = inverted ? 2 : 1; index + 1 < set.size(); ++index) {
        bool found = letter == code(index);
        if (set[index] == '%') {
            found = in_class(letter, code(++index));
        } else if (set[index + 1] == '-' && index + 3 < set.size()) {
            found = letter >= code(index) && letter <= code(index + 2);
            index += 2;
        }
        if (found) return !inverted;
    }
    return inverted;
}

}  // namespace

std::optional<std::size_t> Matcher::match_at(std::size_t start) {
    captures_.clear();
    return match(start, 0);
}

void Matcher::step(std::size_t count) {
    for (unpaid_steps_ += count; unpaid_steps_ >= steps_per_payment;
         unpaid_steps_ -= steps_per_payment) {
        pay_();
    }
}

std::string_view Matcher::letters_at(std::size_t item) {
    std::size_t last = item;
    if (pattern_[item] == '%') {
        if (++last == pattern_.size()) fail("malformed pattern (ends with '%')");
    } else if (pattern_[item] == '[') {
        last += pattern_at(item + 1) == '^' ? 2 : 1;
        // The first member may be a bracket.
        do {
            if (last >= pattern_.size()) fail("malformed pattern (missing ']')");
            step(1);
            last += pattern_[last] == '%' ? 2 : 1;
        } while (pattern_at(last) != ']');
    }
    return pattern_.substr(item, last - item + 1);
}

bool Matcher::fits(std::size_t at, std::string_view letters) {
    step(1 + letters.size() / 4);
    if (at >= text_.size()) return false;
    switch (letters[0]) {
        case '.':
            return true;
        case '%':
            return in_class(text_[at], letters[1]);
        case '[':
            return in_set(text_[at], letters);
        default:
            return text_[at] == letters[0];
    }
}

Matcher::End Matcher::match(std::size_t at, std::size_t item) {
    if (++depth_ > deepest_match) fail("pattern too complex");
    step(1);
    const End end = match_items(at, item);
    --depth_;
    return end;
}

Matcher::End Matcher::match_items(std::size_t at, std::size_t item) {
    while (item < pattern_.size()) {
        const char first = pattern_[item];
        if (first == '(') return open_capture(at, item + 1);
        if (first == ')') return close_capture(at, item + 1);
        if (first == '$' && item + 1 == pattern_.size()) {
            return at == text_.size() ? End(at) : End();
        }
        const char second = pattern_at(item + 1);
        if (first == '%' && (second == 'b' || second == 'f' || in_class(second, 'd'))) {
            const End end = match_special(at, item);
            if (!end) return {};
            at = *end;
            continue;
        }
        const std::string_view letters = letters_at(item);
        item += letters.size();
        const char how = pattern_at(item);
        if (how == '*' || how == '+' || how == '-') return repeat(at, letters, how, item + 1);
        if (how == '?') {
            ++item;
            if (!fits(at, letters)) continue;
            if (const End end = match(at + 1, item)) return end;
        } else if (!fits(at++, letters)) {
            return {};
        }
    }
    return at;
}

Matcher::End Matcher::repeat(std::size_t at, std::string_view letters, char how, std::size_t rest) {
    if (how == '-') {
        do {
            if (const End end = match(at, rest)) return end;
        } while (fits(at++, letters));
        return {};
    }
    const std::size_t shortest = how == '+' ? at + 1 : at;
    while (fits(at, letters)) ++at;
    for (std::size_t beyond = at + 1; beyond > shortest; --beyond) {
        if (const End end = match(beyond - 1, rest)) return end;
    }
    return {};
}

Matcher::End Matcher::open_capture(std::size_t at, std::size_t item) {
    if (captures_.size() == captures_.capacity()) fail("too many captures");
    const bool empty = pattern_at(item) == ')';
    captures_.push_back({empty ? Capture::Kind::position : Capture::Kind::open, at, at});
    const End end = match(at, empty ? item + 1 : item);
    if (!end) captures_.pop_back();
    return end;
}

Matcher::End Matcher::close_capture(std::size_t at, std::size_t item) {
    const auto innermost = std::find_if(captures_.rbegin(), captures_.rend(), [](const auto& one) {
        return one.kind == Capture::Kind::open;
    });
    if (innermost == captures_.rend()) fail("invalid pattern capture");
    Capture& capture = *innermost;
    capture.kind = Capture::Kind::closed;
    capture.end = at;
    const End end = match(at, item);
    if (!end) capture.kind = Capture::Kind::open;
    return end;
}

Matcher::End Matcher::match_special(std::size_t at, std::size_t& item) {
    const char kind = pattern_[item + 1];
    item += 2;
    if (kind == 'b') {
        item += 2;
        if (item > pattern_.size()) fail("unbalanced pattern");
        return match_balanced(at, pattern_[item - 2], pattern_[item - 1]);
    }
    if (kind != 'f') return match_again(at, static_cast<std::size_t>(kind - '1'));

    if (pattern_at(item) != '[') fail("missing '[' after '%f' in pattern");
    const std::string_view set = letters_at(item);
    item += set.size();
    const bool frontier = !in_set(at == 0 ? '\0' : text_[at - 1], set) &&
                          in_set(at == text_.size() ? '\0' : text_[at], set);
    return frontier ? End(at) : End();
}

Matcher::End Matcher::match_balanced(std::size_t at, char opening, char closing) {
    if (at == text_.size() || text_[at] != opening) return {};
    for (std::size_t open = 1; ++at < text_.size();) {
        step(1);
        if (text_[at] == closing) {
            if (--open == 0) return at + 1;
        } else if (text_[at] == opening) {
            ++open;
        }
    }
    return {};
}

Matcher::End Matcher::match_again(std::size_t at, std::size_t capture) {
    if (capture >= captures_.size() || captures_[capture].kind == Capture::Kind::open) {
        fail("invalid capture index");
    }
    const auto [kind, begin, end] = captures_[capture];
    step(1 + (end - begin) / 16);
    const bool same = kind == Capture::Kind::closed &&
                      text_.substr(at).starts_with(text_.substr(begin, end - begin));
    return same ? End(at + end - begin) : End();
}

}  // namespace inward::generation
