// Packs with one number, name or line changed, drawn with no knowledge of what `verify` does.
#pragma once

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <string>
#include <vector>

#include "inward/core/error.hpp"
#include "inward/core/random.hpp"
#include "inward/core/text.hpp"
#include "inward/generation/lua/script_host.hpp"
#include "support/namespaces.hpp"

namespace inward::test {

struct Mutant {
    std::string file;
    /// As in "orb.lua:3: 4 to 5".
    std::string change;
    Catalog catalog;
};

class Mutator {
public:
    Mutator(const Pack& pack, std::uint64_t seed) : pack_(pack), random_(seed) {
        for (const auto& [file, text] : pack.files()) {
            const bool is_text =
                file.ends_with(".lua") || file.ends_with(".toml") || file.ends_with(".json");
            if (is_text && file != "items.toml" && file != "recipes.toml" && file != "places.toml")
                find_spans(file, text);
        }
    }

    /// Numbers, names and lines take turns. A change that the game would refuse is drawn again.
    Mutant next() {
        const std::size_t kind = drawn_++ % 3;
        for (;;) {
            const bool quoted = random_.below(2) == 0;
            const Span& span = pick(kind == 0   ? numbers_
                                    : kind == 2 ? lines_
                                    : quoted    ? strings_
                                                : words_);
            const std::string to = kind == 0   ? other_number(span.text)
                                   : kind == 2 ? ""
                                               : other_name(span, quoted ? strings_ : words_);
            if (std::optional<Mutant> mutant = apply(span, to)) return std::move(*mutant);
        }
    }

private:
    struct Span {
        std::string file;
        std::size_t begin = 0;
        std::string text;
    };

    template <class Items>
    const typename Items::value_type& pick(const Items& items) {
        return items[random_.below(static_cast<int>(items.size()))];
    }

    static bool in_word(char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
    }

    void find_spans(const std::string& file, const std::string& text) {
        const bool lua = file.ends_with(".lua");
        for (const std::string_view line : split(text, '\n')) {
            const auto add = [&](std::vector<Span>& spans, std::size_t from, std::size_t to) {
                spans.push_back({file, line.data() - text.data() + from,
                                 std::string(line.substr(from, to - from))});
            };
            if (!trim(line).empty()) add(lines_, 0, line.size());
            for (std::size_t at = 0;
                 at < line.size() && !line.substr(at).starts_with(lua ? "--" : "#");) {
                std::size_t end = at + 1;
                if (line[at] == '"') {
                    end = std::min(line.find('"', end), line.size() - 1) + 1;
                    add(strings_, at, end);
                } else if (in_word(line[at])) {
                    const bool number = std::isdigit(static_cast<unsigned char>(line[at])) != 0;
                    while (end < line.size() &&
                           (in_word(line[end]) || (number && line[end] == '.')))
                        ++end;
                    if (number || lua) add(number ? numbers_ : words_, at, end);
                }
                at = end;
            }
        }
    }

    std::string other_number(const std::string& text) {
        if (text.starts_with("0x"))
            return concat("0x", std::hex, parse_hex(text.substr(2)).value_or(0) + 1);
        if (const std::optional<std::int64_t> whole = parse_integer(text))
            return concat(pick(std::array{*whole + 1, *whole - 1, *whole * 2, *whole / 2}));
        return concat(parse_finite(text).value_or(1) * pick(std::array{0.5, 0.9, 1.1, 2.0}));
    }

    /// A block for a block and a colour for a colour, or a word of the same script.
    std::string other_name(const Span& span, const std::vector<Span>& spans) {
        const auto form = [](const Span& one) {
            return std::tuple(one.text.starts_with('"') ? "" : one.file,
                              one.text.find(':') != std::string::npos, one.text.starts_with("\"#"));
        };
        for (;;) {
            if (const Span& other = pick(spans); form(other) == form(span)) return other.text;
        }
    }

    std::optional<Mutant> apply(const Span& span, const std::string& to) const {
        if (to == span.text) return std::nullopt;
        Pack::Files files = pack_.files();
        std::string& text = files.at(span.file);
        const auto line = 1 + std::ranges::count(text.substr(0, span.begin), '\n');
        text.replace(span.begin, span.text.size(), to);
        try {
            Mutant mutant{span.file,
                          concat(span.file, ':', line, ": ",
                                 to.empty() ? "deleted" : span.text + " to " + to),
                          Catalog({Pack(std::move(files), pack_.id())})};
            const ScriptHost compiled(mutant.catalog);
            if (mutant.catalog.packs().front().id() == pack_.id()) return mutant;
        } catch (const Error&) {
            // It does not load.
        }
        return std::nullopt;
    }

    const Pack& pack_;
    Random random_;
    std::size_t drawn_ = 0;
    std::vector<Span> numbers_;
    std::vector<Span> strings_;
    std::vector<Span> words_;
    std::vector<Span> lines_;
};

}  // namespace inward::test
