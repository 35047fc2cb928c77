#include <algorithm>

#include "generator_paths.hpp"
#include "ignored_input.hpp"
#include "inward/core/error.hpp"
#include "inward/core/near_name.hpp"
#include "inward/core/text.hpp"

namespace inward::content {
namespace {

class KeyChecker {
public:
    KeyChecker(const Pack& pack, std::span<const Pack> all, InputWarnings& warnings)
        : pack_(pack), all_(all), warnings_(warnings) {}

    void check(const std::string& file) {
        const std::string path = lower_case(file);
        const auto read = [&] {
            return parse_and_warn(pack_.text(file), pack_.locate(file), warnings_);
        };
        const auto lies_in = [&](std::string_view folder, std::string_view ending) {
            return path.starts_with(folder) && path.ends_with(ending) &&
                   std::ranges::count(path, '/') == 1;
        };
        if (const std::optional<GeneratorFile> own = GeneratorFile::at(path)) {
            if (own->name == "biomes.toml") biomes(read(), *own);
            if (own->name == "script.lua") script(file);
            if (own->name == "structures.toml") structures(read());
            if (own->name == "ores.json") ores(read());
        } else if (lies_in("generators/", ".toml")) {
            settings(read());
        } else if (pack_.from_voxelcore() && lies_in("blocks/", ".json")) {
            voxelcore_block(read());
        } else if (pack_.from_voxelcore() && path == "content.json") {
            voxelcore_content(read());
        } else if (path == "package.json" && pack_.manifest() == path) {
            expect(read(), {"id", "title", "version", "creator", "creators", "description",
                            "source", "dependencies"});
        }
    }

private:
    void expect(const Datum& table, const KeyList& known) {
        warn_of_unknown_keys(table, known, warnings_);
    }

    void settings(const Datum& table) {
        expect(table,
               {"caption", "sea-level", "biome-parameters", "heights-bpd", "biome-bpd",
                "biomes-bpd", "heights-interpolation", "biomes-interpolation", "heightmap-inputs",
                "wide-structs-chunks-radius", "levels", "floor", "beneath", "sky", "haze",
                "start-structure", "planet", "globe", "full-precision"});
        if (const Datum* const planet = table.find("planet"))
            expect(*planet, {"size", "heightmap"});
        if (const Datum* const globe = table.find("globe"))
            expect(*globe, {"size", "files", "radius", "interior", "flood", "ruggedness", "warmth",
                            "wetness", "craters", "air", "clouds"});
        const Datum* const beneath = table.find("beneath");
        if (beneath != nullptr && table.number("floor", 0, 1e9, 0) == 0)
            warn_at(*beneath, "'beneath' has no effect without a 'floor'", warnings_);
        const Datum* const other_spelling = table.find("biomes-bpd");
        if (other_spelling != nullptr && table.find("biome-bpd") != nullptr)
            warn_at(*other_spelling, "'biomes-bpd' has no effect beside 'biome-bpd'", warnings_);
    }

    void biomes(const Datum& all, const GeneratorFile& file) {
        PackList packs;
        bool of_a_planet = false;
        for (const Pack& pack : all_) {
            packs.push_back(&pack);
            if (!pack.has(file.settings())) continue;
            const Datum settings = read_datum(pack, file.settings());
            of_a_planet |= settings.find("planet") != nullptr || settings.find("globe") != nullptr;
        }
        const Datum combined = read_combined_object(packs, file.beside(file.name), true);
        for (const auto& [name, biome] : all.fields()) {
            // The lists may be added to.
            Datum plain{Datum::Fields(), nullptr, 0, {}};
            for (const auto& [whole_key, value] : biome.fields()) {
                const std::string key = whole_key.ends_with("@append")
                                            ? whole_key.substr(0, whole_key.rfind('@'))
                                            : whole_key;
                std::get<Datum::Fields>(plain.value).try_emplace(key, value);
                biome_list(key, value);
                const std::string chance = key.substr(0, key.size() - 1) + "-chance";
                if ((key == "plants" || key == "structures") && !value.list().empty() &&
                    combined[name].find(chance) == nullptr)
                    warn_at(value, concat(quote(key), " has no effect without ", quote(chance)),
                            warnings_);
                if (key == "habitats" && !of_a_planet)
                    warn_at(value, "'habitats' has no effect but on a [planet] or a [globe]",
                            warnings_);
            }
            expect(plain, {"parameters", "layers", "sea-layers", "plant-chance", "plants",
                           "structure-chance", "structures", "habitats"});
        }
    }

    void biome_list(std::string_view key, const Datum& list) {
        const auto each = [&](const KeyList& known) {
            for (const Datum& entry : list.list()) expect(entry, known);
        };
        if (key == "parameters") each({"value", "weight"});
        if (key == "layers" || key == "sea-layers") each({"block", "height", "below-sea-level"});
        if (key == "plants") each({"block", "weight"});
        if (key == "structures") each({"name", "weight"});
    }

    /// A generator's script need not define any function, so a slip in a name is no error.
    void script(const std::string& file) {
        const KeyList called{"generate_biome_parameters", "generate_heightmap", "place_structures",
                             "place_structures_wide"};
        constexpr std::string_view keyword = "function ";
        const std::string text = pack_.text(file);
        int number = 0;
        for (std::string_view line : split(text, '\n')) {
            ++number;
            const bool local = line.starts_with("local ");
            line.remove_prefix(local ? line.find(' ') + 1 : 0);
            if (!line.starts_with(keyword)) continue;
            const std::string_view name = trim(split(line.substr(keyword.size()), '(').front());
            const bool is_called = std::ranges::count(called, name) > 0;
            const std::string advice =
                is_called ? "; leave out 'local'" : suggestion_for(name, called);
            if ((is_called && !local) || advice.empty() || text.find(name) != text.rfind(name))
                continue;
            warnings_.push_back(
                {pack_.locate(file), number, concat("nothing calls ", quote(name), advice)});
        }
    }

    void structures(const Datum& all) {
        for (const auto& [name, structure] : all.fields()) expect(structure, {"lowering"});
    }

    /// Scripts read these, and a pack's own may want more keys than the built-in one does.
    void ores(const Datum& list) {
        for (const Datum& ore : list.list()) {
            for (const auto& [key, value] : ore.fields()) {
                if (!is_in_a_script(key))
                    warn_at(value, unknown_key(key, {"struct", "rarity", "below"}), warnings_);
            }
        }
    }

    bool is_in_a_script(std::string_view key) const {
        for (const Pack& pack : all_) {
            for (const auto& [file, bytes] : pack.files()) {
                if (!lower_case(file).ends_with(".lua")) continue;
                const std::string text = clean_text(bytes);
                for (std::size_t at = 0; (at = text.find(key, at + 1)) != std::string::npos;) {
                    if (std::string_view(".\"'").find(text[at - 1]) != std::string_view::npos &&
                        !is_identifier(text.substr(at + key.size(), 1)))
                        return true;
                }
            }
        }
        return false;
    }

    void voxelcore_content(const Datum& content) {
        expect(content, {"blocks", "items", "entities"});
        for (const Datum& name : content.items("blocks")) {
            if (!pack_.has(concat("blocks/", name.text(), ".json")))
                warn_at(name,
                        concat("the block ", quote(name.text()), " has no file, so it is left out"),
                        warnings_);
        }
    }

    void voxelcore_texture(const Datum& name) {
        const std::string file =
            concat("textures/blocks/", name.text().substr(name.text().find(':') + 1), ".png");
        if (std::ranges::none_of(all_, [&](const Pack& pack) { return pack.has(file); }))
            warn_at(name, concat("no pack has ", file, ", so it is plain grey"), warnings_);
    }

    /// All of VoxelCore's keys pass, and so do a pack's own properties, which have its id.
    void voxelcore_block(Datum block) {
        block.fields();
        auto& fields = std::get<Datum::Fields>(block.value);
        for (auto field = fields.begin(); field != fields.end();) {
            const bool property = field->first.find_first_of(":@") != std::string::npos;
            field = property ? fields.erase(field) : std::next(field);
        }
        static const std::string words =
            "ambient-occlusion breakable caption culling draw-group emission fields grounded "
            "hidden hitbox hitboxes inventory-size light-passing material model model-name "
            "model-primitives obstacle overlay-texture parent particles picking-item replaceable "
            "rotation script-name selectable shadeless size sky-light-passing solid state-based "
            "surface-replacement tags texture texture-faces tick-interval translucent ui-layout";
        expect(block, split(words, ' '));

        if (const Datum* const name = block.find("texture")) voxelcore_texture(*name);
        for (const Datum& name : block.items("texture-faces")) voxelcore_texture(name);
        const KeyList models{"block", "none", "x", "aabb", "custom"};
        const Datum* const model = block.find("model");
        if (model != nullptr && std::ranges::count(models, lower_case(model->text())) == 0) {
            warn_at(*model,
                    concat("unknown model ", quote(model->text()),
                           ", so the block is not drawn; the models are ", join(models, ", ")),
                    warnings_);
        }
    }

    const Pack& pack_;
    std::span<const Pack> all_;
    InputWarnings& warnings_;
};

}  // namespace

std::string unknown_key(std::string_view key, const KeyList& known) {
    const std::string near = suggestion_for(key, known);
    return concat("unknown key ", quote(key),
                  near.empty() ? "; the keys are " + join(known, ", ") : near);
}

void warn_at(const Datum& datum, const std::string& cause, InputWarnings& warnings) {
    warnings.push_back({*datum.file, datum.line, cause});
}

void warn_of_unknown_keys(const Datum& table, const KeyList& known, InputWarnings& warnings) {
    if (!std::holds_alternative<Datum::Fields>(table.value)) return;
    for (const auto& [key, value] : table.fields()) {
        if (std::ranges::count(known, key) == 0) warn_at(value, unknown_key(key, known), warnings);
    }
}

Datum parse_and_warn(std::string_view text, const std::string& file, InputWarnings& warnings) {
    Datum::List replaced;
    Datum datum = parse_datum(text, file, replaced);
    for (const Datum& lost : replaced)
        warn_at(lost, concat(quote(lost.key), " has no effect, as it is given again"), warnings);
    return datum;
}

void warn_of_ignored_keys(const Pack& pack, std::span<const Pack> all, InputWarnings& warnings) {
    KeyChecker checker(pack, all, warnings);
    for (const auto& [file, bytes] : pack.files()) {
        try {
            checker.check(file);
        } catch (const Error&) {
            continue;  // Its reader says what is wrong with it, or else it is named as unread.
        }
    }
}

}  // namespace inward::content
