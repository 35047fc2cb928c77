#include "inward/content/models/block_names.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "block_shapes.hpp"
#include "inward/content/catalog.hpp"
#include "inward/content/toml_table.hpp"
#include "inward/core/text.hpp"
#include "rgb.hpp"

namespace inward::content {
namespace {

constexpr std::string_view imports_file = "imports.toml";
constexpr std::string_view dye_mark = "DYE";

/// What the `*` of a pattern stands for in a name. With no `*`, the whole name.
std::optional<std::string> rest_of(std::string_view name, std::string_view pattern) {
    const std::size_t star = pattern.find('*');
    if (star == std::string_view::npos)
        return name == pattern ? std::optional(std::string(name)) : std::nullopt;
    const std::string_view ending = pattern.substr(star + 1);
    if (name.size() < pattern.size() || !name.starts_with(pattern.substr(0, star)) ||
        !name.ends_with(ending))
        return std::nullopt;
    return std::string(name.substr(star, name.size() - star - ending.size()));
}

/// Of the longest pattern that fits: its value, and what its `*` stands for.
template <class Table>
std::pair<std::string, std::string> best_fit(const Table& table, std::string_view name) {
    std::pair<std::string, std::string> best;
    std::size_t longest = 0;
    for (const auto& [pattern, value] : table) {
        const std::optional<std::string> rest = rest_of(name, pattern);
        const std::size_t length = pattern == name ? SIZE_MAX : pattern.size();
        if (rest && std::exchange(longest, std::max(longest, length)) < length)
            best = {value, *rest};
    }
    return best;
}

std::uint32_t rgb_in(std::string_view colour) {
    return parse_hex(colour.substr(1)).value_or(0);
}

}  // namespace

std::string block_of_colour(std::uint32_t rgb, Material::Finish finish) {
    constexpr std::array types{"core:texel", "core:spark", "inward:stained_glass"};
    // A variant of 0 is no colour at all.
    return concat(types[static_cast<std::size_t>(finish)], '#', std::hex, std::max(rgb, 1U));
}

void BlockNames::add_tables_of(const Pack& pack) {
    if (!pack.has(imports_file)) return;
    const toml::table document = parse_toml(pack, imports_file);
    const TomlTable file(document, {"dyes", "words", "blocks", "shapes", "exports"});
    const auto read = [&](std::string_view key, const auto& take) {
        const toml::node* const table = file.find(key);
        if (table == nullptr) return;
        if (!table->is_table()) file.reject(key, "expected a table");
        for (const auto& [name, value] : *table->as_table()) {
            if (!value.is_string()) fail_at(value, "expected text");
            take(std::string(name.str()), value.as_string()->get(), value);
        }
    };
    for (Table* const table : {&dyes_, &words_}) {
        read(table == &dyes_ ? "dyes" : "words",
             [&](const std::string& name, const std::string& colour, const toml::node& at) {
                 if (!parse_colour(colour)) fail_at(at, "expected a colour such as \"#80c040\"");
                 (*table)[name] = colour;
             });
    }
    // Within a pack, a whole name wins over one that is made from a dye's.
    Table added;
    read("blocks", [&](const std::string& name, const std::string& block, const toml::node&) {
        if (name.find(dye_mark) == std::string::npos) {
            added[name] = block;
            return;
        }
        for (const auto& [dye, colour] : dyes_)
            added.try_emplace(boost::replace_all_copy(name, dye_mark, dye),
                              boost::replace_all_copy(block, dye_mark, colour.substr(1)));
    });
    added.merge(blocks_);
    blocks_ = std::move(added);
    read("shapes", [&](const std::string& name, const std::string& kind, const toml::node& at) {
        if (std::ranges::count(shape_kinds, kind) == 0)
            fail_at(at, "expected one of " + join(shape_kinds, ", "));
        shapes_[name] = kind;
    });
    read("exports", [&](const std::string& own, const std::string& name, const toml::node&) {
        exports_[own] = name;
    });
}

std::string BlockNames::block_for(const std::string& name) const {
    for (const char* const ending : {"", "s", "_planks", "_block"}) {
        if (const auto found = blocks_.find(name + ending); found != blocks_.end())
            return found->second;
    }
    return "";
}

/// Its words' colours, with the first counting double.
std::string BlockNames::colour_near(std::string_view name) const {
    constexpr std::uint32_t grey = 0x909090;
    Int3 sum(0);
    int weight = 0;
    for (const std::string_view word : split(name, '_')) {
        const Table& table = words_.contains(word) ? words_ : dyes_;
        const auto found = table.find(word);
        if (found == table.end()) continue;
        const int share = weight == 0 ? 2 : 1;
        sum += channels_of(rgb_in(found->second)) * share;
        weight += share;
    }
    return block_of_colour(weight > 0 ? rgb_of(sum / weight) : grey);
}

BlockMatch BlockNames::match(const Material& material) const {
    if (material.name.empty()) return {block_of_colour(material.rgb, material.finish)};
    const std::string whole = lower_case(material.name);
    const std::string full = whole.substr(0, whole.find('['));
    const std::string bare = full.substr(full.find(':') + 1);
    const auto [kind, stuff] = best_fit(shapes_, bare);

    std::string block = blocks_.contains(full) ? blocks_.at(full) : block_for(bare);
    if (block.empty() && !kind.empty()) block = block_for(stuff);
    if (block.empty()) block = best_fit(blocks_, kind.empty() ? bare : stuff).first;
    if (block.empty()) block = best_fit(blocks_, bare).first;
    const std::vector<CellBox> shape = shape_of(kind, std::string_view(whole).substr(full.size()));
    if (block.empty()) return {colour_near(bare), shape, full};
    return {block.starts_with('#') ? block_of_colour(rgb_in(block)) : block, shape};
}

std::string BlockNames::in_minecraft(const Material& material) const {
    const auto found = exports_.find(material.name.substr(0, material.name.find('#')));
    if (found != exports_.end()) return "minecraft:" + found->second;
    if (material.finish == Material::Finish::glowing) return "minecraft:glowstone";
    const auto nearest = std::ranges::min_element(dyes_, {}, [&](const auto& dye) {
        return colour_distance(rgb_in(dye.second), material.rgb);
    });
    return concat("minecraft:", nearest != dyes_.end() ? nearest->first : "white",
                  material.finish == Material::Finish::clear ? "_stained_glass" : "_concrete");
}

}  // namespace inward::content
