#include "generator_files.hpp"

#include <algorithm>
#include <utility>

#include "inward/content/voxelcore/datum.hpp"
#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::content {
namespace {

constexpr int most_wide_radius = 16;
constexpr std::size_t most_biomes = 1024;
constexpr std::int64_t most_structure_cells = std::int64_t{1} << 26;
constexpr double any_number = 1e30;

std::string settings_file(const std::string& name) {
    return concat("generators/", name, ".toml");
}

Interpolation read_interpolation(const Datum& settings, std::string_view key,
                                 Interpolation otherwise) {
    const Datum* const datum = settings.find(key);
    if (datum == nullptr) return otherwise;
    const std::optional<Interpolation> named = parse_interpolation(datum->text());
    if (!named) datum->reject("expected one of nearest, linear, cubic");
    return *named;
}

/// The generator whose biomes, structures and script a globe uses, if they are not its own.
std::optional<std::string> lender_of_files(const Pack& pack, const Datum& settings) {
    const Datum* const globe = settings.find("globe");
    const Datum* const lender = globe != nullptr ? globe->find("files") : nullptr;
    if (lender == nullptr) return std::nullopt;
    if (!pack.has(settings_file(lender->text())))
        lender->reject(concat("the pack has no generator ", quote(lender->text())));
    return lender->text();
}

class LandscapeReader {
public:
    LandscapeReader(const Catalog& catalog, Landscape& landscape, const std::string& name)
        : catalog_(catalog),
          landscape_(landscape),
          owner_(catalog.packs()[landscape.pack]),
          packs_{&owner_} {
        // Two packs may each have a generator of one name. A pack's files for it then go to its
        // own, or else to those of the packs that it depends on, or else to all.
        const std::span<const Pack> all = catalog.edition(landscape.edition);
        const auto follows = [&](const Pack& pack, const Pack& earlier) {
            return earlier.has(settings_file(name)) &&
                   std::ranges::count(pack.predecessors(), earlier.id()) != 0;
        };
        for (const Pack& pack : all) {
            if (follows(owner_, pack)) packs_.insert(std::ranges::find(packs_, &owner_), &pack);
            if (pack.has(settings_file(name))) continue;
            if (follows(pack, owner_) ||
                std::ranges::none_of(all, [&](const Pack& other) { return follows(pack, other); }))
                packs_.push_back(&pack);
        }
    }

    void read_settings(const Datum& settings) {
        Landscape& to = landscape_;
        to.parameter_count = settings.whole("biome-parameters", 0, max_biome_parameters, 0);
        to.sea_level = settings.whole("sea-level", 0, landscape_height - 1, 0);
        to.height_maps = {
            settings.whole("heights-bpd", 1, 256, 4),
            read_interpolation(settings, "heights-interpolation", Interpolation::linear)};
        to.biome_maps = {
            settings.whole("biome-bpd", 1, 256, settings.whole("biomes-bpd", 1, 256, 4)),
            read_interpolation(settings, "biomes-interpolation", to.height_maps.interpolation)};
        to.wide_radius = settings.whole("wide-structs-chunks-radius", 0, most_wide_radius, 3);
        for (const Datum& input : settings.items("heightmap-inputs")) {
            const int number = input.whole(0, 1000);
            if (number < 1 || number > to.parameter_count) {
                input.reject(concat("there is no parameter ", number,
                                    ": they count from 1, and biome-parameters is ",
                                    to.parameter_count));
            }
            to.height_inputs.push_back(number - 1);
        }
        if (to.height_inputs.size() > 16)
            settings["heightmap-inputs"].reject("expected at most 16");

        to.full_precision = settings.flag("full-precision", false);
        to.levels = settings.whole("levels", 2, max_realm_levels, 3);
        to.floor = settings.whole("floor", 0, chunk_side - 1, 0);
        if (to.floor > 0 && to.levels == 2)
            settings["floor"].reject("with 2 levels the landscape fills its block");
        if (to.floor > 0) to.beneath = block(settings["beneath"]);
        if (settings.find("planet") != nullptr || settings.find("globe") != nullptr)
            read_planet(settings);
    }

    void read_planet(const Datum& settings) {
        for (const char* const key : {"sea-level", "biome-parameters"}) {
            if (const Datum* const datum = settings.find(key))
                datum->reject("a planet decides this itself");
        }
        if (landscape_.levels < 3 || landscape_.levels > 4)
            settings["levels"].reject("a planet has 3 or 4 levels");
        landscape_.sea_level = planet_sea_level;
        landscape_.full_precision = true;
        const bool is_globe = settings.find("globe") != nullptr;
        const Datum& table = settings[is_globe ? "globe" : "planet"];
        PlanetSettings& planet = landscape_.planet.emplace();
        planet.size = table.whole("size", least_planet_size, most_planet_size, usual_planet_size);
        if (is_globe) {
            planet.globe = read_globe(settings);
            return;
        }
        const Datum* const picture = table.find("heightmap");
        if (picture == nullptr) return;
        if (const Datum* const size = table.find("size"))
            size->reject("a heightmap has its own size");
        const std::string file = concat(landscape_.folder, '/', picture->text());
        if (!owner_.has(file)) picture->reject(concat("the pack has no file ", file));
        planet.elevation = read_elevation(owner_, file);
    }

    void read_start(const Datum& settings) {
        if (const Datum* const name = settings.find("start-structure"))
            landscape_.start_structure = structure(*name);
    }

    void read_structures() {
        const Datum all =
            read_combined_object(packs_, landscape_.folder + "/structures.toml", false);
        std::int64_t cells = 0;
        for (const auto& [name, datum] : all.fields()) {
            landscape_.structures.push_back(
                {name, fragment(name, datum),
                 datum.whole("lowering", -landscape_height, landscape_height, 0)});
            cells += landscape_.structures.back().fragment.volume();
            if (cells > most_structure_cells)
                datum.reject(concat("over the limit of ", most_structure_cells,
                                    " blocks in all of a generator's fragments"));
        }
    }

    void read_biomes() {
        const std::string file = landscape_.folder + "/biomes.toml";
        const Datum all = read_combined_object(packs_, file, true);
        if (all.fields().empty() || all.fields().size() > most_biomes)
            fail(owner_.locate(file), ": a generator needs from 1 to ", most_biomes,
                 " biomes here");
        for (const auto& [name, datum] : all.fields()) {
            Biome& biome = landscape_.biomes.emplace_back();
            biome.name = name;
            biome.parameters = parameters(datum);
            biome.layers = layers(datum.items("layers"));
            biome.sea_layers = layers(datum.items("sea-layers"));
            biome.plants = lottery<Cell>(
                datum, "plant", [this](const Datum& entry) { return block(entry["block"]); });
            biome.structures = lottery<std::size_t>(datum, "structure", [this](const Datum& entry) {
                return structure(entry["name"]);
            });
        }
        if (landscape_.planet) assign_habitats(all, owner_.locate(file));
    }

private:
    GlobeSettings read_globe(const Datum& settings) const {
        for (const char* const key : {"planet", "levels", "floor", "beneath"}) {
            if (const Datum* const datum = settings.find(key))
                datum->reject("a generator with a [globe] table cannot have this");
        }
        const Datum& table = settings["globe"];
        const auto number = [&](std::string_view key, double low, double high, float otherwise) {
            return static_cast<float>(table.number(key, low, high, otherwise));
        };
        GlobeSettings globe;
        globe.radius = table.whole("radius", 1, GlobeSettings::most_radius, globe.radius);
        for (const Datum& layer : table.items("interior")) globe.interior.push_back(block(layer));
        if (globe.interior.empty() || std::ssize(globe.interior) > globe.radius)
            table["interior"].reject(concat("expected from 1 to ", globe.radius, " blocks"));
        globe.flood = number("flood", -8000, 8000, globe.flood);
        globe.ruggedness = number("ruggedness", 0.05, 3, globe.ruggedness);
        globe.warmth = number("warmth", -100, 100, globe.warmth);
        globe.wetness = number("wetness", 0, 10, globe.wetness);
        globe.craters = table.whole("craters", 0, 1000, globe.craters);
        globe.clouds = number("clouds", 0, 1, globe.clouds);
        return globe;
    }

    void assign_habitats(const Datum& biomes, const std::string& file) {
        std::array<const Datum*, habitat_names.size()> owners{};
        std::uint16_t number = 0;
        std::optional<std::uint16_t> elsewhere;
        for (const auto& [name, biome] : biomes.fields()) {
            for (const Datum& entry : biome.items("habitats")) {
                if (equal_ignoring_case(entry.text(), "any other")) {
                    if (std::exchange(elsewhere, number)) entry.reject("another biome has it too");
                    continue;
                }
                const auto* const found =
                    std::ranges::find(habitat_names, lower_case(entry.text()));
                if (found == habitat_names.end())
                    entry.reject(concat("unknown habitat ", quote(entry.text()),
                                        "; the habitats are ", join(habitat_names, ", ")));
                const auto habitat = found - habitat_names.begin();
                if (owners[habitat] != nullptr)
                    entry.reject(concat("the biome ", quote(owners[habitat]->key), " has it too"));
                owners[habitat] = &biome;
                landscape_.planet->biomes[habitat] = number;
            }
            ++number;
        }
        for (std::size_t habitat = 0; habitat < owners.size(); ++habitat) {
            if (owners[habitat] != nullptr) continue;
            if (!elsewhere)
                fail(file, ": no biome has the habitat ", quote(habitat_names[habitat]));
            landscape_.planet->biomes[habitat] = *elsewhere;
        }
    }

    Cell block(const Datum& datum) const {
        const std::string& name = datum.text();
        try {
            return catalog_.parse(name, landscape_.edition);
        } catch (const Error& error) {
            datum.reject(error.what());
        }
    }

    Fragment fragment(const std::string& name, const Datum& declaration) const {
        const std::string file = concat(landscape_.folder, "/fragments/", name, ".vox");
        const auto last = std::find_if(packs_.rbegin(), packs_.rend(),
                                       [&](const Pack* pack) { return pack->has(file); });
        if (last == packs_.rend()) declaration.reject(concat("no pack has the file ", file));
        try {
            return decode_fragment((*last)->bytes(file), catalog_, landscape_.edition);
        } catch (const Error& error) {
            fail((*last)->locate(file), ": ", error.what());
        }
    }

    std::size_t structure(const Datum& datum) const {
        const std::optional<std::size_t> found = landscape_.find_structure(datum.text());
        if (!found) datum.reject(concat("structures.toml has no structure ", quote(datum.text())));
        return *found;
    }

    std::vector<Biome::Parameter> parameters(const Datum& biome) const {
        std::vector<Biome::Parameter> all;
        for (const Datum& entry : biome.items("parameters")) {
            all.push_back({static_cast<float>(entry["value"].number(-any_number, any_number)),
                           static_cast<float>(entry["weight"].number(-any_number, any_number))});
        }
        if (std::ssize(all) == landscape_.parameter_count) return all;
        const Datum* const list = biome.find("parameters");
        (list != nullptr ? *list : biome)
            .reject(concat("the biome ", quote(biome.key), " has ",
                           counted(all.size(), "parameter"), ", and biome-parameters is ",
                           landscape_.parameter_count));
    }

    std::vector<Layer> layers(std::span<const Datum> entries) const {
        if (entries.size() > landscape_height)
            entries.back().reject("there are more layers than blocks");
        std::vector<Layer> all;
        for (const Datum& entry : entries) {
            const int height = entry["height"].whole(Layer::filler, 1 << 20);
            if (height == Layer::filler && std::ranges::count(all, height, &Layer::height) != 0)
                entry.reject("a second filler layer: only one may have a height of -1");
            all.push_back({block(entry["block"]), height, entry.flag("below-sea-level", true)});
        }
        return all;
    }

    template <class Thing, class Read>
    static Lottery<Thing> lottery(const Datum& biome, const std::string& noun, Read read) {
        Lottery<Thing> made;
        made.chance = static_cast<float>(biome.number(noun + "-chance", 0, any_number, 0));
        for (const Datum& entry : biome.items(noun + "s"))
            made.entries.emplace_back(read(entry), entry.number("weight", 0, any_number, 1));
        std::ranges::stable_sort(made.entries, std::greater(), &std::pair<Thing, float>::second);
        for (const auto& entry : made.entries) made.total_weight += entry.second;
        return made;
    }

    const Catalog& catalog_;
    Landscape& landscape_;
    const Pack& owner_;
    PackList packs_;
};

}  // namespace

std::optional<std::size_t> Landscape::find_structure(std::string_view wanted) const {
    const auto found = std::ranges::lower_bound(structures, wanted, std::less(), &Structure::name);
    if (found == structures.end() || found->name != wanted) return std::nullopt;
    return found - structures.begin();
}

std::vector<std::string> generator_names(const Pack& pack) {
    return pack.names_in("generators", ".toml");
}

BlockType read_realm_type(const Pack& pack, const std::string& name) {
    const Datum settings = read_datum(pack, settings_file(name));
    const auto colour = [&](std::string_view key) -> std::optional<Colour> {
        const Datum* const datum = settings.find(key);
        if (datum == nullptr) return std::nullopt;
        const std::optional<Colour> parsed = parse_colour(datum->text());
        if (!parsed) datum->reject("expected a colour such as \"#80c040\"");
        return parsed;
    };
    BlockType type;
    type.name = concat(pack.id(), ':', name, "_realm");
    type.realm = type.landmark = true;
    type.colour = colour_from_srgb(0x6f9a48);
    type.sky = colour("sky").value_or(colour_from_srgb(0x3f7fe0));
    type.haze = colour("haze").value_or(colour_from_srgb(0xcfe3f5));
    if (const Datum* const globe = settings.find("globe")) {
        // Most of its block is the sky.
        type.opacity = 0.4F;
        type.air = globe->flag("air", true) ? Air::open : Air::space;
    }
    return type;
}

Landscape read_landscape(const Catalog& catalog, std::size_t edition, std::size_t pack,
                         const std::string& name) {
    const Pack& owner = catalog.packs()[pack];
    Landscape landscape;
    landscape.name = concat(owner.id(), ':', name);
    landscape.edition = edition;
    landscape.pack = pack;
    const Datum settings = read_datum(owner, settings_file(name));
    const std::string lender = lender_of_files(owner, settings).value_or(name);
    landscape.folder = concat("generators/", lender, ".files");
    landscape.has_script = owner.has(landscape.script());

    LandscapeReader reader(catalog, landscape, lender);
    reader.read_settings(settings);
    reader.read_structures();
    reader.read_start(settings);
    reader.read_biomes();
    return landscape;
}

}  // namespace inward::content
