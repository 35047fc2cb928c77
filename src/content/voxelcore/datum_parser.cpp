// One grammar of values serves JSON and TOML. TOML adds [headers] and dotted keys around it.
#include <algorithm>
#include <utility>

#include "inward/content/voxelcore/datum.hpp"
#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::content {
namespace {

constexpr int deepest_datum = 64;
constexpr std::size_t longest_key = 256;

class DatumParser {
public:
    DatumParser(std::string_view text, const std::string& file)
        : rest_(text), file_(std::make_shared<std::string>(file)) {
        if (text.size() > max_datum_bytes)
            fail(file, ": over the limit of ", max_datum_bytes >> 20, " MB");
    }

    Datum json() {
        Datum datum = value({}, 0);
        if (!at_end()) stop("expected the end of the file");
        return datum;
    }

    Datum toml() {
        Datum root = made(Datum::Fields(), {});
        Datum* section = &root;
        for (int depth = 0; !at_end();) {
            if (!take("[")) {
                add_field(*section, depth);
                continue;
            }
            const bool listed = take("[");
            depth = 0;
            section = &slot(root, depth);
            if (listed) {
                if (section->value.index() == 0) section->value = Datum::List();
                section->list();
                section =
                    &std::get<Datum::List>(section->value).emplace_back(made({}, section->key));
            }
            as_table(*section);
            expect(listed ? "]]" : "]");
        }
        return root;
    }

    Datum::List& replaced() { return replaced_; }

private:
    [[noreturn]] void stop(std::string_view cause) const { fail(*file_, ":", line_, ": ", cause); }

    Datum made(decltype(Datum::value) content, const std::string& key) const {
        return {std::move(content), file_, line_, key};
    }

    std::string_view advance(std::size_t count) {
        const std::string_view passed = rest_.substr(0, count);
        line_ += static_cast<int>(std::ranges::count(passed, '\n'));
        rest_.remove_prefix(passed.size());
        return passed;
    }

    /// Skips blanks and comments first.
    bool at_end() {
        while (true) {
            advance(rest_.find_first_not_of(" \t\r\n"));
            if (!rest_.starts_with('#') && !rest_.starts_with("//")) return rest_.empty();
            advance(rest_.find('\n'));
        }
    }

    bool take(std::string_view token) {
        if (at_end() || !rest_.starts_with(token)) return false;
        advance(token.size());
        return true;
    }

    void expect(std::string_view token) {
        if (!take(token)) stop(concat("expected ", quote(token)));
    }

    bool at_quote() { return !at_end() && (rest_.front() == '"' || rest_.front() == '\''); }

    std::string escaped() {
        constexpr std::string_view letters = "bfnrt";
        const std::string_view letter = advance(1);
        if (const std::size_t at = letters.find(letter); at != std::string_view::npos)
            return {"\b\f\n\r\t"[at]};
        if (letter != "u") return std::string(letter);
        std::string utf16 = "\xfe\xff";
        do {
            const std::optional<std::string> unit = parse_hex_bytes(advance(4));
            if (!unit || unit->size() != 2) stop("expected four hex digits after \\u");
            utf16 += *unit;
        } while (rest_.starts_with("\\u") && !advance(2).empty());
        return clean_text(utf16);
    }

    std::string quoted() {
        const bool triple = rest_.starts_with(R"(""")") || rest_.starts_with("'''");
        const std::string_view mark = advance(triple ? 3 : 1);
        if (triple && rest_.starts_with('\n')) advance(1);
        std::string text;
        while (!rest_.starts_with(mark)) {
            if (rest_.empty() || (!triple && rest_.front() == '\n')) stop("this text has no end");
            const std::string_view next = advance(1);
            text += next == "\\" && mark.front() == '"' ? escaped() : std::string(next);
        }
        advance(mark.size());
        return text;
    }

    std::string key() {
        const bool bare = !at_quote();
        std::string name(bare ? advance(rest_.find_first_of(" \t\r\n=:.,[]{}#\"'")) : quoted());
        if (bare && name.empty()) stop("expected a key");
        if (name.size() > longest_key) stop(concat("a key is at most ", longest_key, " bytes"));
        return name;
    }

    /// In a list of tables, a later key means the last of them.
    static Datum::Fields& as_table(Datum& datum) {
        if (datum.value.index() == 0) datum.value = Datum::Fields();
        auto* const list = std::get_if<Datum::List>(&datum.value);
        Datum& table = list != nullptr && !list->empty() ? list->back() : datum;
        table.fields();
        return std::get<Datum::Fields>(table.value);
    }

    /// Follows a key that may have dots.
    Datum& slot(Datum& table, int& depth) {
        Datum* at = &table;
        do {
            if (++depth > deepest_datum) stop("it is nested too deeply");
            const std::string name = key();
            at = &as_table(*at).try_emplace(name, made({}, name)).first->second;
        } while (take("."));
        return *at;
    }

    void add_field(Datum& table, int depth) {
        Datum& field = slot(table, depth);
        if (!take(":")) expect("=");
        Datum old = std::exchange(field, value(field.key, depth));
        if (old.value.index() != 0) replaced_.push_back(std::move(old));
    }

    template <class Read>
    void read_items(std::string_view closing, Read&& read) {
        while (!take(closing)) {
            read();
            if (take(closing)) return;
            if (!take(",")) stop(concat("expected a comma or ", quote(closing)));
        }
    }

    Datum word(const std::string& key) {
        std::string text(advance(rest_.find_first_of(" \t\r\n,]}#/")));
        if (text == "null") return made({}, key);
        if (text == "true" || text == "false") return made(text == "true", key);
        std::erase(text, '_');
        if (text.starts_with('+')) text.erase(0, 1);
        const std::optional<double> number = text.starts_with("0x")
                                                 ? std::optional<double>(parse_hex(text.substr(2)))
                                                 : parse_finite(text);
        if (!number) stop(concat("expected a value, not ", quote(text)));
        return made(*number, key);
    }

    Datum value(const std::string& key, int depth) {
        if (depth > deepest_datum) stop("it is nested too deeply");
        if (at_quote()) return made(quoted(), key);
        if (take("[")) {
            Datum list = made(Datum::List(), key);
            read_items("]",
                       [&] { std::get<Datum::List>(list.value).push_back(value(key, depth + 1)); });
            return list;
        }
        if (!take("{")) return word(key);
        Datum table = made(Datum::Fields(), key);
        read_items("}", [&] { add_field(table, depth); });
        return table;
    }

    std::string_view rest_;
    std::shared_ptr<const std::string> file_;
    int line_ = 1;
    Datum::List replaced_;
};

}  // namespace

Datum parse_json_datum(std::string_view text, const std::string& file) {
    return DatumParser(text, file).json();
}

Datum parse_toml_datum(std::string_view text, const std::string& file) {
    return DatumParser(text, file).toml();
}

Datum parse_datum(std::string_view text, const std::string& file, Datum::List& replaced) {
    DatumParser parser(text, file);
    Datum datum = lower_case(file).ends_with(".toml") ? parser.toml() : parser.json();
    replaced = std::move(parser.replaced());
    return datum;
}

}  // namespace inward::content
