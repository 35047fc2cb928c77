// The catalog's behaviours, creatures and pack scripts.
#include "definition_tables.hpp"
#include "inward/content/catalog.hpp"

namespace inward::content {
namespace {

constexpr int most_haunt_levels = 6;
constexpr std::size_t most_limbs = 32;

class LifeReader {
public:
    LifeReader(const Catalog& catalog, std::size_t pack)
        : catalog_(catalog),
          pack_(catalog.packs()[pack]),
          own_{catalog.edition_count() - 1, pack, ""} {}

    Conduct conduct(const toml::node& node) const {
        const TomlTable table = block_table(node);
        Conduct read;
        read.behaviour = script(table, "behaviour");
        read.delay = table.whole("delay", 1, 3600, 1);
        read.title = table.text("title").value_or("");
        read.group = table.text("group").value_or("");
        if (table.find("drops") != nullptr) read.drops = drops(table);
        read.needs = table.number("needs", 1, 100, 1);
        read.hidden = table.flag("hidden", false);
        read.fixed = table.flag("fixed", false);
        if (table.find("region") != nullptr)
            read.region = table.whole("region", 0, widest_region, 0);
        read.gravity = table.number("gravity", -4, 4, 1);
        if (!read.region && table.find("gravity") != nullptr)
            table.reject("gravity", "a block needs a 'region' to change gravity in");
        return read;
    }

    CreatureKind creature(const toml::node& node) const {
        using Gait = CreatureKind::Gait;
        const TomlTable table(
            node, {"mind", "moves", "size", "speed", "health", "team", "lifetime", "limbs",
                   "lives_in", "within", "levels", "on", "rarity", "group"});
        CreatureKind kind;
        kind.mind = script(table, "mind");
        kind.gait = read_choice<Gait>(table, "moves",
                                      {{"walk", Gait::walk},
                                       {"fly", Gait::fly},
                                       {"swim", Gait::swim},
                                       {"drift", Gait::drift}});
        kind.size = table.number("size", 0.25, 4, 1);
        kind.speed = table.number("speed", 0, 16, 2);
        kind.health = table.whole("health", 1, 1000, 4);
        kind.team = table.text("team").value_or("");
        kind.lifetime = table.number("lifetime", 0, 1e6, 0);
        kind.haunt = haunt(table);
        if (const toml::node* const limbs = table.find("limbs")) {
            if (!limbs->is_array() || limbs->as_array()->size() > most_limbs)
                table.reject("limbs", concat("expected a list of up to ", most_limbs, " tables"));
            for (const toml::node& one : *limbs->as_array()) kind.limbs.push_back(limb(one));
        }
        return kind;
    }

    /// None if the pack has no script.
    std::optional<PackScript> pack_script() const {
        if (pack_.manifest() != "pack.toml") return std::nullopt;
        const toml::table document = parse_toml(pack_, pack_.manifest());
        const TomlTable table = manifest_table(document);
        PackScript read{script(table, "script"), texts_by_name(table, "commands"), {}};
        for (const auto& [key, command] : texts_by_name(table, "keys")) {
            if (key.size() != 1 || key[0] < 'a')
                table.reject("keys", concat(quote(key), " is not a letter"));
            if (!read.commands.contains(command))
                table.reject("keys", concat(quote(command), " is not among the pack's 'commands'"));
            read.keys[key[0]] = command;
        }
        if (!read.script && !read.commands.empty())
            table.reject("commands", "a pack needs a 'script' to run them");
        return read.script ? std::optional(read) : std::nullopt;
    }

private:
    Script script(const TomlTable& table, std::string_view key) const {
        return {own_.edition, own_.pack, read_script_name(table, key, pack_)};
    }

    static std::map<std::string, std::string> texts_by_name(const TomlTable& table,
                                                            std::string_view key) {
        std::map<std::string, std::string> texts;
        const toml::node* const node = table.find(key);
        if (node == nullptr) return texts;
        if (!node->is_table()) table.reject(key, "expected a table");
        for (const auto& [name, value] : *node->as_table()) {
            if (!is_identifier(name.str()))
                fail_at(value,
                        concat(quote(name.str()), ": use small letters, digits and underscores"));
            if (!value.is_string()) fail_at(value, "expected text");
            texts[std::string(name.str())] = value.as_string()->get();
        }
        return texts;
    }

    std::vector<Stack> drops(const TomlTable& table) const {
        std::vector<Stack> stacks;
        for (const std::string& name : table.texts("drops")) {
            try {
                const Item item = catalog_.parse_item(name);
                if (item.parcel != 0) fail("a block cannot drop a parcel");
                stacks.push_back({item, 1});
            } catch (const Error& error) {
                // A parcel's packs bring no things of their own.
                if (catalog_.set_of(own_.edition) == 0) table.reject("drops", error.what());
            }
        }
        return stacks;
    }

    std::vector<BlockId> types(const TomlTable& table, std::string_view key) const {
        std::vector<BlockId> ids;
        for (const std::string& name : table.texts(key))
            ids.push_back(table.at_key(key, [&] { return catalog_.parse(name).type; }));
        return ids;
    }

    Haunt haunt(const TomlTable& table) const {
        Haunt read{types(table, "lives_in"),
                   types(table, "within"),
                   1,
                   most_haunt_levels,
                   types(table, "on"),
                   table.whole("rarity", 1, 1'000'000, 1),
                   table.whole("group", 1, 16, 1)};
        if (table.find("levels") == nullptr) return read;
        if (read.within.empty()) table.reject("levels", "these count up to a block of 'within'");
        const std::vector<double> levels = read_numbers(table, "levels", 2, 1, most_haunt_levels);
        if (levels[0] > levels[1]) table.reject("levels", "the lesser number comes first");
        read.least_levels = static_cast<int>(levels[0]);
        read.most_levels = static_cast<int>(levels[1]);
        return read;
    }

    static Limb limb(const toml::node& node) {
        const TomlTable table(node, {"from", "to", "pivot", "axis", "swing", "phase", "rate"});
        const Int3 from = read_point(table, "from", 0, chunk_side - 1);
        const Int3 to = read_point(table, "to", 0, chunk_side - 1);
        return {glm::min(from, to),
                glm::max(from, to),
                read_point(table, "pivot", -1, chunk_side),
                read_choice<int>(table, "axis", {{"x", 0}, {"y", 1}, {"z", 2}}),
                table.number("swing", -180, 180, 30),
                table.number("phase", 0, 1, 0),
                table.number("rate", 0, 30, 0)};
    }

    const Catalog& catalog_;
    const Pack& pack_;
    Script own_;
};

}  // namespace

void Catalog::add_life_of(std::size_t pack) {
    struct Named {
        Conduct conduct;
        std::string name{};
    };
    const Pack& files = packs_[pack];
    const LifeReader reader(*this, pack);
    const auto own_type = [&](const std::string& name) -> BlockType& {
        return types_[static_cast<std::size_t>(ids().at(name))];
    };
    for (Named& read : read_definitions<Named>(files, "blocks.toml", [&](const toml::node& node) {
             return Named{reader.conduct(node)};
         }))
        own_type(read.name).conduct = std::move(read.conduct);

    for (CreatureKind& kind : read_definitions<CreatureKind>(
             files, "creatures.toml",
             [&](const toml::node& node) { return reader.creature(node); })) {
        if (!ids().contains(kind.name))
            fail(files.locate("creatures.toml"), ": ", kind.name,
                 " needs a block of that name as its body");
        BlockType& body = own_type(kind.name);
        if (body.namesake != ids().at(kind.name)) continue;
        kind.block = body.namesake;
        const auto known = std::ranges::find(creatures_, kind.name, &CreatureKind::name);
        body.conduct.creature = known - creatures_.begin();
        (known != creatures_.end() ? *known : creatures_.emplace_back()) = std::move(kind);
    }
    if (std::optional<PackScript> script = reader.pack_script(); script && sets_.size() == 1)
        pack_scripts_[files.id()] = std::move(*script);
}

}  // namespace inward::content
