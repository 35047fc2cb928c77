#include "targets.hpp"

#include <algorithm>

#include "inward/core/text.hpp"
#include "inward/generation/guests.hpp"
#include "likeness.hpp"
#include "observe.hpp"

namespace inward::tools {
namespace {

/// Of a landscape that is known to use what has changed, against one that only might.
constexpr std::size_t sure_weight = 8;

/// If lines have only moved, it is those that are not where they were.
std::set<int> lines_beyond(const generation::ScriptOutline& own,
                           const generation::ScriptOutline& other) {
    std::multiset<std::string_view> others;
    for (const auto& [line, tokens] : other.code) others.insert(tokens);
    std::set<int> lacked;
    std::set<int> moved;
    for (const auto& [line, tokens] : own.code) {
        if (!other.code.contains(line) || other.code.at(line) != tokens) moved.insert(line);
        if (const auto twin = others.find(tokens); twin != others.end()) {
            others.erase(twin);
        } else {
            lacked.insert(line);
        }
    }
    return lacked.empty() && others.empty() ? moved : lacked;
}

/// The catalog reads these, so what they mean is compared, and not their bytes.
bool is_definition(std::string_view name) {
    const auto in = [&](std::string_view folder) { return name.starts_with(folder); };
    if (in("generators/")) {
        return name.ends_with("/biomes.toml") || name.ends_with("/structures.toml") ||
               (name.ends_with(".toml") && std::ranges::count(name, '/') == 1);
    }
    return in("blocks/") || name.ends_with(".png") || name == "blocks.toml" ||
           name == "guests.toml" || name == "worlds.toml" || name == "pack.toml" ||
           name == "package.json" || name == "content.json";
}

/// Their names in any pack.
std::set<std::string> changed_files(const content::Catalog& was, const content::Catalog& is) {
    std::set<std::string> names;
    for (const auto& [own, other] : {std::pair(&was, &is), std::pair(&is, &was)}) {
        for (const content::Pack& pack : own->packs()) {
            const auto twin = std::ranges::find(other->packs(), pack.id(), &content::Pack::id);
            for (const auto& [name, bytes] : pack.files()) {
                if (twin == other->packs().end() || !twin->has(name) || twin->bytes(name) != bytes)
                    names.insert(lower_case(name));
            }
        }
    }
    return names;
}

class TargetFinder {
public:
    TargetFinder(const content::Catalog& was, ScriptIndex& old_scripts, const content::Catalog& is)
        : was_(was),
          is_(is),
          old_scripts_(old_scripts),
          new_scripts_(is),
          renumber_(was, is),
          files_(changed_files(was, is)) {}

    Targets take() && {
        std::vector<std::pair<BlockId, BlockId>> twins;
        for (const Cell old : was_.placeable()) {
            if (const std::optional<Cell> now = renumber_(old)) {
                twins.emplace_back(old.type, now->type);
                compare_types(old.type, now->type);
            } else {
                targets_.interiors.insert(old.type);
            }
        }
        for (const auto& [old, now] : twins) {
            compare_guests(old, now);
            if (was_[old].realm && is_[now].realm) {
                compare_landscapes(old, now);
            } else if (scripts_differ(old, now) || (!targets_.felt.empty() && feels(old)) ||
                       sculpts_the_recoloured(old)) {
                targets_.interiors.insert(old);
            }
        }
        return std::move(targets_);
    }

private:
    void compare_types(BlockId old_id, BlockId new_id) {
        const content::BlockType& old = was_[old_id];
        const content::BlockType& now = is_[new_id];
        if (old.realm != now.realm || !equal_ignoring_case(old.interior, now.interior))
            targets_.interiors.insert(old_id);
        if (!same_textures(old, now) || !same_shape(old.shape, now.shape))
            targets_.textured.insert(old_id);
        if (old.matter != now.matter) targets_.felt.insert(old_id);
        if (std::tie(old.rgb, old.opacity, old.glow, old.tinted) !=
            std::tie(now.rgb, now.opacity, now.glow, now.tinted))
            recoloured_.insert(old_id);
        if (old.replaceable != now.replaceable || old.bared != now.bared ||
            !same_shape(old.shape, now.shape))
            built_otherwise_.insert(old_id);
        renumbered_ = renumbered_ || was_.number_of(old_id, 0) != is_.number_of(new_id, 0);
    }

    bool uses(BlockId type, std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(old_scripts_.scripts_of(type), [&](const std::string& script) {
            const std::string code = ' ' + all_code(old_scripts_.outline(script));
            return std::ranges::any_of(words, [&](std::string_view word) {
                return code.find(concat(' ', word, ' ')) != std::string::npos;
            });
        });
    }

    bool feels(BlockId type) {
        const std::set<std::string> strings = old_scripts_.strings_of(type);
        return uses(type, {"erode", "exposed"}) || strings.contains("erode") ||
               strings.contains("exposed");
    }

    bool sculpts_the_recoloured(BlockId type) {
        if (recoloured_.empty() || !uses(type, {"sculpt"})) return false;
        return recoloured_.contains(type) ||
               std::ranges::any_of(old_scripts_.strings_of(type), [&](const std::string& text) {
                   const std::optional<Cell> named =
                       find_cell(was_, text.substr(0, text.find('#')));
                   return named && recoloured_.contains(named->type);
               });
    }

    bool scripts_differ(BlockId old, BlockId now) {
        const std::set<std::string> before = old_scripts_.scripts_of(old);
        std::set<std::string> all = new_scripts_.scripts_of(now);
        bool differ = before != all;
        all.insert(before.begin(), before.end());
        for (const std::string& script : all) {
            const generation::ScriptOutline& was = old_scripts_.outline(script);
            const generation::ScriptOutline& is = new_scripts_.outline(script);
            if (was.code == is.code || all_code(was) == all_code(is)) continue;
            differ = true;
            targets_.old_lines[script] = lines_beyond(was, is);
            targets_.new_lines[script] = lines_beyond(is, was);
        }
        // A script may try a name, and catch the error.
        return differ || std::ranges::any_of(old_scripts_.strings_of(old), [&](const auto& text) {
                   return text.find(':') != std::string::npos &&
                          find_cell(was_, text).has_value() != find_cell(is_, text).has_value();
               });
    }

    void compare_guests(BlockId old_host, BlockId new_host) {
        const std::vector<content::Guest>& before = was_[old_host].guests;
        const std::vector<content::Guest>& after = is_[new_host].guests;
        std::map<std::string, Targets::GuestRule> rules;
        for (const content::Guest& guest : before) rules[guest.name].was = guest;
        for (const content::Guest& guest : after) rules[guest.name].is = guest;
        // Seats rest on matter, and on the guests that came first.
        const bool reseated =
            !targets_.felt.empty() ||
            (rules.size() == before.size() && rules.size() == after.size() &&
             !std::ranges::equal(before, after, {}, &content::Guest::name, &content::Guest::name));
        for (auto& [name, rule] : rules) {
            rule.host = old_host;
            if (reseated || !rule.was || !rule.is || rule.was->rarity != rule.is->rarity ||
                renumber_(rule.was->block) != rule.is->block) {
                targets_.guests.push_back(std::move(rule));
                // A host may have a seat only in some surroundings.
                if (!was_[old_host].realm) targets_.interiors.insert(old_host);
            }
        }
    }

    /// How sure it is that a landscape's script reads a file that has changed.
    std::size_t weight_of_files(BlockId type, const content::Landscape& land) {
        if (!uses(type, {"file", "generation", "_G"})) return 0;
        const std::set<std::string> strings = old_scripts_.strings_of(type);
        std::size_t weight = 0;
        for (const std::string& file : files_) {
            const std::string base = file.substr(file.rfind('/') + 1);
            const bool named = std::ranges::any_of(
                strings, [&](const std::string& text) { return text.ends_with(base); });
            const bool beside = file.starts_with(land.folder + '/');
            if (named && (beside || !file.starts_with("generators/"))) return sure_weight;
            if (file.ends_with(".lua") || is_definition(file)) continue;
            if (file.ends_with(".vox") && !uses(type, {"generation", "_G"})) continue;
            weight = std::max(weight, beside ? sure_weight : 1);
        }
        return weight;
    }

    void compare_landscapes(BlockId old_id, BlockId new_id) {
        const content::Landscape& old = *was_.landscape_in(old_id);
        const content::Landscape& now = *is_.landscape_in(new_id);
        Targets::Land land;
        const auto rebuilt = [&](Cell cell) { return built_otherwise_.contains(cell.type); };
        for (std::size_t at = 0; at < old.structures.size(); ++at) {
            const std::optional<std::size_t> twin = now.find_structure(old.structures[at].name);
            if (!twin || !same_structure(old.structures[at], now.structures[*twin], renumber_) ||
                std::ranges::any_of(old.structures[at].fragment.palette(), rebuilt))
                land.structures.insert(at);
        }
        for (std::size_t at = 0; at < old.biomes.size(); ++at) {
            const content::Biome& biome = old.biomes[at];
            const auto builds = [&](const auto& entry) {
                return land.structures.contains(entry.first);
            };
            if (!same_biome(old, at, now, renumber_) ||
                std::ranges::any_of(biome.structures.entries, builds) ||
                std::ranges::any_of(biome.layers, rebuilt, &content::Layer::block) ||
                std::ranges::any_of(biome.sea_layers, rebuilt, &content::Layer::block) ||
                std::ranges::any_of(biome.plants.entries, rebuilt, &std::pair<Cell, float>::first))
                land.biomes.insert(at);
        }

        land.weight = weight_of_files(old_id, old);
        if (scripts_differ(old_id, new_id) || !same_settings(old, now, renumber_))
            land.weight = sure_weight;
        // A script can place any block, by its number.
        if (land.weight == 0 && old.has_script && (renumbered_ || !built_otherwise_.empty()))
            land.weight = 1;
        land.anywhere = land.weight > 0;
        if (!land.biomes.empty() || !land.structures.empty()) land.weight = sure_weight;
        if (land.weight > 0) targets_.lands[old_id] = std::move(land);
    }

    const content::Catalog& was_;
    const content::Catalog& is_;
    ScriptIndex& old_scripts_;
    ScriptIndex new_scripts_;
    Renumbering renumber_;
    std::set<std::string> files_;
    /// Types that a landscape builds with in another way now.
    std::set<BlockId> built_otherwise_;
    std::set<BlockId> recoloured_;
    /// Whether generators' scripts know any block by another number.
    bool renumbered_ = false;
    Targets targets_;
};

}  // namespace

bool Targets::GuestRule::bears_on(const Hash& seed) const {
    const bool before = was && generation::is_drawn(*was, seed);
    if (was && is && was->rarity == is->rarity) return before;
    return before != (is && generation::is_drawn(*is, seed));
}

Targets targets_between(const content::Catalog& was, ScriptIndex& old_scripts,
                        const content::Catalog& is) {
    return TargetFinder(was, old_scripts, is).take();
}

}  // namespace inward::tools
