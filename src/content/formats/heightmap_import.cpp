#include "heightmap_import.hpp"

#include <algorithm>

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "../generator_paths.hpp"
#include "../ignored_input.hpp"
#include "../voxelcore/generator_files.hpp"
#include "compression.hpp"
#include "height_voids.hpp"
#include "inward/content/height_files.hpp"
#include "inward/core/error.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"

namespace inward::content {
namespace {
namespace heightmap_import {

namespace fs = std::filesystem;

const KeyList scale_keys{"sea_level", "metres_per_unit", "north", "south",
                         "wraps",     "no_data",         "signed"};
/// `inward planet` writes these for people.
const KeyList descriptive_keys{"seed", "size", "land", "life_zones"};

std::string bare_spelling(std::string_view key) {
    std::string bare = lower_case(key);
    std::erase_if(bare,
                  [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
    return boost::replace_all_copy(bare, "meter", "metre");
}

// The parser limits the depth.
nlohmann::json as_json(const Datum& datum) {
    return std::visit(
        []<class Value>(const Value& value) {
            nlohmann::json json;
            if constexpr (std::is_same_v<Value, Datum::List>) {
                json = nlohmann::json::array();
                for (const Datum& item : value) json.push_back(as_json(item));
            } else if constexpr (std::is_same_v<Value, Datum::Fields>) {
                json = nlohmann::json::object();
                for (const auto& [key, field] : value) json[key] = as_json(field);
            } else if constexpr (!std::is_same_v<Value, std::monostate>) {
                json = value;
            }
            return json;
        },
        datum.value);
}

struct NamedBytes {
    std::string name;
    std::string bytes;
};

/// The heights of a file, and what it says of their scale.
struct GivenHeights {
    GreyImage image;
    std::map<std::string, double> scale{};
    /// They are not the bytes of a picture that a planet can take.
    bool converted = true;
};

GivenHeights as_greys(HeightGrid given) {
    constexpr double missing = UINT16_MAX;
    constexpr double finest_unit = 0.02;
    const HeightGrid grid = fitted_to_a_planet(std::move(given));
    float low = HUGE_VALF;
    float high = -HUGE_VALF;
    for (const float metres : grid.metres) {
        low = std::fmin(low, metres);
        high = std::fmax(high, metres);
    }
    if (low > high) fail("all of its heights are missing");
    // SRTM's sea is at just 0, which would be a beach.
    const auto sunk = [&](float metres) { return low == 0 && metres == 0 ? -20 : metres; };
    const double unit = std::max((high - sunk(low)) / (missing - 1), finest_unit);
    GivenHeights made{
        {grid.width, grid.height, {}},
        {{"metres_per_unit", unit}, {"sea_level", -sunk(low) / unit}, {"no_data", missing}}};
    for (const float metres : grid.metres)
        made.image.greys.push_back(static_cast<std::uint16_t>(
            std::isnan(metres) ? missing : std::round((sunk(metres) - sunk(low)) / unit)));
    if (!grid.latitudes) return made;
    made.scale["north"] = std::clamp(grid.latitudes->first, -90.0, 90.0);
    made.scale["south"] = std::clamp(grid.latitudes->second, -90.0, 90.0);
    return made;
}

/// By its nearest pixels, since a mean would blur a mark of missing data into a height.
GivenHeights shrunk_to_a_planet(GreyImage image) {
    const int longest = std::max(image.width, image.height);
    if (longest <= most_planet_size) return {std::move(image), {}, false};
    const auto fitted = [&](int side) {
        return std::max(side * most_planet_size / longest, least_planet_size);
    };
    GreyImage made{fitted(image.width), fitted(image.height), {}};
    for_each_cell(Int3(0), {made.width - 1, 0, made.height - 1}, [&](Int3 at) {
        made.greys.push_back(image.greys[at.z * image.height / made.height * image.width +
                                         at.x * image.width / made.width]);
    });
    return {std::move(made)};
}

GivenHeights read_heights(const NamedBytes& file) {
    const fs::path path = file.name;
    // A pack that has been through here has a PNG under the old name.
    const std::string ending =
        file.bytes.starts_with("\x89PNG") ? ".png" : lower_case(path.extension().string());
    try {
        if (ending == ".hgt") return as_greys(decode_hgt(file.bytes, path.filename().string()));
        if (ending == ".asc") return as_greys(decode_ascii_grid(clean_text(file.bytes)));
        if (ending == ".tif" || ending == ".tiff") return as_greys(read_geotiff(path));
        const std::optional<Image> colours = decode_colour_png(file.bytes, max_height_file_side);
        if (std::optional<HeightGrid> tile =
                colours ? decode_height_tile(*colours, path) : std::nullopt)
            return as_greys(std::move(*tile));
        return shrunk_to_a_planet(decode_grey_png(file.bytes, max_height_file_side));
    } catch (const Error& error) {
        fail(file.name, ": ", error.what());
    }
}

/// Leaves the bytes of each file as they are, unless they must change.
class Importer {
public:
    Importer(NamedBytes& png, NamedBytes& json, InputWarnings& warnings)
        : Importer(png, read_heights(png), json, warnings) {}

    Importer(NamedBytes& png, GivenHeights heights, NamedBytes& json, InputWarnings& warnings)
        : png_(png),
          json_(json),
          warnings_(warnings),
          image_(std::move(heights.image)),
          facts_(parse_and_warn(json.bytes, json.name, warnings)),
          scale_(std::move(heights.scale)),
          greys_changed_(heights.converted) {}

    void run() {
        respell_keys();
        take_the_files_scale();
        const std::vector<int> voids = void_greys();
        std::vector<bool> missing;
        for (const int grey : image_.greys) missing.push_back(std::ranges::count(voids, grey) > 0);
        if (std::ranges::count(missing, false) == 0)
            facts_["no_data"].reject(concat("every pixel of ", png_.name, " has that grey"));
        if (facts_.flag("signed", looks_signed(image_, voids))) make_unsigned(missing);
        if (std::ranges::count(missing, true) > 0) fill(missing, voids);
        if (facts_.find("no_data") == nullptr) warn_of_outliers();

        elevation_from(image_, png_.name, facts_);  // While a mistake can be given its real file.
        if (greys_changed_) png_.bytes = encode_grey_png(image_);
        if (!greys_changed_ && !keys_changed_) return;
        // Importing the result again must change nothing.
        if (greys_changed_) set("no_data", false);
        if (greys_changed_) set("signed", false);
        json_.bytes = as_json(facts_).dump(2, ' ', false, nlohmann::json::error_handler_t::replace);
    }

private:
    void warn(const std::string& cause) { warnings_.push_back({png_.name, 0, cause}); }
    std::string json_name() const { return fs::path(json_.name).filename().string(); }

    void set(const std::string& key, decltype(Datum::value) value) {
        std::get<Datum::Fields>(facts_.value)[key] = {std::move(value), facts_.file, 1, key};
    }

    void respell_keys() {
        for (const auto& [key, value] : Datum::Fields(facts_.fields())) {
            if (std::ranges::count(scale_keys, key) + std::ranges::count(descriptive_keys, key) > 0)
                continue;
            const auto meant = std::ranges::find(scale_keys, bare_spelling(key), bare_spelling);
            if (meant == scale_keys.end()) {
                warn_at(value, unknown_key(key, scale_keys), warnings_);
            } else if (facts_.find(*meant) != nullptr) {
                warn_at(value, concat(quote(key), " has no effect beside ", quote(*meant)),
                        warnings_);
            } else {
                auto& fields = std::get<Datum::Fields>(facts_.value);
                fields.emplace(*meant, value);
                fields.erase(key);
                keys_changed_ = true;
            }
        }
    }

    /// The JSON may move it north or south, but its greys are not the ones that the JSON knew.
    void take_the_files_scale() {
        for (const auto& [key, value] : scale_) {
            const Datum* const given = facts_.find(key);
            if (given != nullptr && (key == "north" || key == "south")) continue;
            if (given != nullptr)
                warn_at(*given,
                        concat(quote(key), " has no effect, since the file has its own scale"),
                        warnings_);
            set(key, value);
        }
        if (scale_.empty()) return;
        set("signed", false);
        if (facts_.find("north") == nullptr)
            warn(concat(
                R"(it does not say where it is; for its climate, put "north" and "south" in )",
                json_name()));
    }

    std::vector<int> void_greys() const {
        const Datum* const declared = facts_.find("no_data");
        if (declared == nullptr) return find_void_greys(image_);
        if (const bool* const flag = std::get_if<bool>(&declared->value); flag != nullptr && !*flag)
            return {};
        return {static_cast<std::uint16_t>(declared->whole(INT16_MIN, UINT16_MAX))};
    }

    template <class Height>
    int lowest(const std::vector<bool>& missing) const {
        int least = UINT16_MAX;
        for (std::size_t pixel = 0; pixel < missing.size(); ++pixel) {
            if (!missing[pixel])
                least = std::min<int>(least, static_cast<Height>(image_.greys[pixel]));
        }
        return least;
    }

    void make_unsigned(const std::vector<bool>& missing) {
        const int depth = -lowest<std::int16_t>(missing);
        if (depth <= 0) return;
        for (std::uint16_t& grey : image_.greys) grey = static_cast<std::uint16_t>(grey + depth);
        greys_changed_ = true;
        set("sea_level", facts_.number("sea_level", -1e6, 1e6, 0) + depth);
        if (facts_.find("signed") != nullptr) return;
        warn(concat("its lightest greys are taken as signed heights, down to ", -depth,
                    "; if they are not, put \"signed\": false in ", json_name()));
    }

    void fill(const std::vector<bool>& missing, const std::vector<int>& voids) {
        const double ground = lowest<std::uint16_t>(missing);
        const double sea = std::min(ground, facts_.number("sea_level", -1e6, 1e6, ground));
        const FilledVoids filled =
            fill_voids(image_, missing, static_cast<std::uint16_t>(std::max(sea, 0.0)));
        greys_changed_ = true;
        if (facts_.find("no_data") != nullptr) return;
        std::vector<std::string> greys(voids.size());
        std::ranges::transform(voids, greys.begin(), [](int grey) { return std::to_string(grey); });
        std::vector<std::string> how;
        if (filled.from_neighbours > 0)
            how.push_back(counted(filled.from_neighbours, "pixel") + " from the ground around");
        if (filled.with_sea > 0) how.push_back(counted(filled.with_sea, "pixel") + " with sea");
        warn(concat("the grey ", join(greys, " or "), " is taken as missing data: filled ",
                    join(how, " and "), "; if it is a height, put \"no_data\": false in ",
                    json_name()));
    }

    /// Any other lone grey may be meant, but it sets the scale.
    void warn_of_outliers() {
        constexpr std::size_t least_intended_share = 100;
        const auto [darkest, lightest] = std::ranges::minmax(image_.greys);
        for (const auto& [grey, key] :
             {std::pair(darkest, "sea_level"), std::pair(lightest, "metres_per_unit")}) {
            const std::size_t count = std::ranges::count(image_.greys, grey);
            if (facts_.find(key) != nullptr || count * least_intended_share > image_.greys.size() ||
                !stands_apart(image_, grey, {}))
                continue;
            warn(concat("the scale is set by ", counted(count, "pixel"), " of the grey ", grey,
                        ", far from all the rest; if that is missing data, put \"no_data\": ", grey,
                        " in ", json_name()));
        }
    }

    NamedBytes& png_;
    NamedBytes& json_;
    InputWarnings& warnings_;
    GreyImage image_;
    Datum facts_;
    std::map<std::string, double> scale_;
    bool greys_changed_;
    bool keys_changed_ = false;
};

/// It need not exist.
fs::path scale_file_of(const fs::path& picture, InputWarnings& warnings) {
    std::error_code ignored;
    fs::path own = fs::path(picture).replace_extension(".json");
    fs::path planets = fs::path(picture).replace_filename("planet.json");
    if (exists(own, ignored)) return own;
    // What `inward planet` wrote describes its own height.png alone.
    if (equal_ignoring_case(picture.filename().string(), "height.png") && exists(planets, ignored))
        return planets;
    const std::string start = lower_case(picture.stem().string()) + '.';
    for (const fs::path& file :
         entries_of(picture.has_parent_path() ? picture.parent_path() : ".")) {
        const std::string name = lower_case(file.filename().string());
        if (name == "planet.json" ||
            (name.starts_with(start) && name.find("json", start.size()) != std::string::npos)) {
            warnings.push_back(
                {fs::path(picture).replace_filename(file.filename()).string(), 0,
                 concat("this is not read; the scale of ", picture.filename().string(),
                        " would be in ", own.filename().string())});
        }
    }
    return own;
}

/// The pack's own, if it has such a file.
std::string spelling_of(const std::string& path, const Pack& pack) {
    const auto found = std::ranges::find_if(
        pack.files(), [&](const auto& file) { return equal_ignoring_case(file.first, path); });
    return found != pack.files().end() ? found->first : path;
}

}  // namespace heightmap_import
}  // namespace

Pack heightmap_pack(const std::filesystem::path& picture, const Pack& built_in,
                    InputWarnings& warnings) {
    using namespace heightmap_import;
    const std::string model = "generators/planet";
    const std::string own = "generators/land";
    Pack::Files files{
        {"pack.toml", concat("id = \"heightmap\"\ndepends = [\"", built_in.id(), "\"]\n")}};
    for (const auto& [name, bytes] : built_in.files()) {
        if (name.starts_with(model + ".files/")) files[own + name.substr(model.size())] = bytes;
    }
    const std::string settings = built_in.text(model + ".toml");
    files[own + ".toml"] =
        settings.substr(0, settings.find("[planet]")) + "[planet]\nheightmap = \"height.png\"\n";

    std::error_code ignored;
    NamedBytes png{picture.string(), read_file(picture, max_unpacked_bytes)};
    const fs::path beside = scale_file_of(picture, warnings);
    NamedBytes json{beside.string(), exists(beside, ignored)
                                         ? clean_text(read_file(beside, max_datum_bytes))
                                         : "{}"};
    Importer(png, json, warnings).run();
    files[own + ".files/height.png"] = std::move(png.bytes);
    files[own + ".files/planet.json"] = std::move(json.bytes);
    return {std::move(files), picture.string()};
}

Pack with_plain_heightmaps(Pack pack, InputWarnings& warnings) {
    using namespace heightmap_import;
    int left = most_heightmaps;
    for (const std::string& generator : generator_names(pack)) {
        const std::optional<std::string> picture = heightmap_file(pack, generator);
        if (!picture || !pack.has(*picture) || left-- <= 0) continue;
        const std::string facts = spelling_of(scale_file_beside(*picture), pack);
        const std::string given = pack.has(facts) ? pack.text(facts) : "{}";
        NamedBytes png{pack.locate(spelling_of(*picture, pack)), std::string(pack.bytes(*picture))};
        NamedBytes json{pack.locate(facts), given};
        Importer(png, json, warnings).run();
        if (json.bytes == given && png.bytes == pack.bytes(*picture)) continue;
        Pack::Files files = pack.files();
        files[spelling_of(*picture, pack)] = std::move(png.bytes);
        files[facts] = std::move(json.bytes);
        pack = Pack(std::move(files), pack.locate(""));
    }
    return pack;
}

}  // namespace inward::content
