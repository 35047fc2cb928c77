#include "option_warnings.hpp"

#include <algorithm>

#include "inward/core/text.hpp"

namespace inward::app {
namespace {
namespace option_checks {

/// More would bury the rest of the output.
constexpr std::size_t most_pack_warnings = 12;

/// The shared options that a command uses. "place" is that of an address, "own" says that the
/// command reports on its packs itself, and "several" that it takes each seed and world.
std::string_view uses_of(std::string_view command) {
    static const std::map<std::string_view, std::string_view> uses{
        {"bench", "--seed --world --pack --heightmap --mode --threads --quality"},
        {"model add", "--pack"},
        {"pack check", "--pack --heightmap own"},
        {"pack new", ""},
        {"pack play", "--seed --world --pack --heightmap --mode --threads --quality own"},
        {"planet", "--seed"},
        {"planet --heightmap", "--seed --pack --heightmap"},
        {"render --block", "--seed --pack --heightmap --threads --quality"},
        {"replay", "--seed --world --pack --heightmap --threads"},
        {"save check", ""},
        {"save info", ""},
        {"save pack", ""},
        {"save salvage", "--pack --heightmap"},
        {"save unpack", ""},
        {"save upgrade", "--pack --heightmap"},
        {"terrain", "--seed --pack --heightmap"},
        {"tour", "--seed --world --pack --heightmap --mode --threads --quality"},
        {"verify check", "--seed --world --pack --heightmap --threads"},
        {"verify record", "--seed --world --pack --heightmap --threads several"},
        {"verify update", "--seed --world --pack --heightmap --threads"},
    };
    const auto found = uses.find(command);
    return found != uses.end()
               ? found->second
               : "--seed --world --pack --heightmap --mode --threads --quality place";
}

bool uses(std::string_view command, std::string_view option) {
    return std::ranges::count(split(uses_of(command), ' '), option) > 0;
}

void check_address(const std::string& command, const Options& options,
                   std::vector<std::string>& warnings) {
    if (!options.address) return;
    if (!uses(command, "--world")) {
        warnings.push_back(concat("'inward ", command, "' takes only the seed of the address"));
    } else if (!options.follows_address()) {
        warnings.push_back(concat("the address is in ", options.address->world,
                                  ", but the world is ", options.world.value_or(""),
                                  ", so only its seed is taken"));
    } else if (!uses(command, "place")) {
        warnings.push_back(
            concat("'inward ", command, "' takes only the world and the seed of the address"));
    }
}

void check_packs(const Options& options, std::vector<std::string>& warnings) {
    const content::InputWarnings all = content::Resources().warnings_for(options.packs);
    for (const content::InputWarning& warning :
         std::span(all).first(std::min(all.size(), most_pack_warnings)))
        warnings.push_back(warning.text());
    if (all.size() > most_pack_warnings) {
        warnings.push_back(concat("and ", all.size() - most_pack_warnings,
                                  " more in the packs, which 'inward pack check' lists"));
    }
}

/// The rest of a heightmap's pack comes from the built-in one, which may have changed since.
bool has_same_files(const content::Pack& given, const content::Pack& saved, bool is_picture) {
    if (!is_picture) return given.files() == saved.files();
    return std::ranges::all_of(given.files(), [&](const auto& file) {
        const auto& [name, bytes] = file;
        return (!name.ends_with("/height.png") && !name.ends_with("/planet.json")) ||
               (saved.has(name) && saved.bytes(name) == bytes);
    });
}

void compare_pack(const std::filesystem::path& name, const game::Game& game,
                  std::vector<std::string>& causes) {
    const bool is_picture = content::is_heightmap(name);
    const std::string option = concat(is_picture ? "--heightmap " : "--pack ", name.string());
    try {
        const content::Edition loaded =
            content::Resources(game.resources().folder()).packs({&name, 1});
        const content::Pack& given = is_picture ? loaded.back() : loaded.front();
        content::Edition saved;
        for (std::size_t edition = 0; edition <= game.catalog().newest_edition(); ++edition)
            std::ranges::copy(game.catalog().edition(edition), std::back_inserter(saved));
        if (std::ranges::count(saved, given.id(), &content::Pack::id) == 0) {
            causes.push_back(concat(option, " has no effect: the save was made without it",
                                    is_picture ? "" : "; 'inward save upgrade' adds a pack"));
        } else if (std::ranges::none_of(saved, [&](const content::Pack& pack) {
                       return pack.id() == given.id() && has_same_files(given, pack, is_picture);
                   })) {
            causes.push_back(concat(option,
                                    " has no effect: the save keeps its own copy, which differs",
                                    is_picture ? "" : "; 'inward save upgrade' takes the new one"));
        }
    } catch (const Error& error) {
        causes.push_back(concat(option, " has no effect, and does not load: ", error.what()));
    }
}

}  // namespace option_checks
}  // namespace

std::vector<std::string> option_warnings(const std::string& command, const GivenOptions& given,
                                         const Options& options) {
    using namespace option_checks;
    std::vector<std::string> warnings;
    for (const auto& [option, values] : given) {
        const bool repeats = option == "--pack" || (uses(command, "several") &&
                                                    (option == "--seed" || option == "--world"));
        if (!uses(command, option)) {
            warnings.push_back(concat(option, " has no effect on 'inward ", command, '\''));
        } else if (!repeats && values.front() != values.back()) {
            warnings.push_back(concat(option, " is given more than once; ", quote(values.back()),
                                      " is the one that counts"));
        }
    }
    if (uses(command, "--seed")) {
        if (!options.doubt_of_seed.empty()) warnings.push_back(options.doubt_of_seed);
        check_address(command, options, warnings);
    }
    if (uses(command, "--world") && options.heightmap && options.world &&
        !equal_ignoring_case(*options.world, content::heightmap_world)) {
        warnings.push_back(concat("the world is ", *options.world, ", not the picture ",
                                  options.heightmap->string(), ", whose world is ",
                                  content::heightmap_world));
    }
    if (uses(command, "--pack") && !uses(command, "own")) check_packs(options, warnings);
    return warnings;
}

std::vector<std::string> overruled_by_save(const Options& options, game::Game& game) {
    const OptionalPath& save = game.opened_from();
    if (!save) return {};
    std::vector<std::string> causes;
    const auto compare = [&](std::string_view noun, const std::string& given,
                             std::string_view saved) {
        if (!equal_ignoring_case(given, saved))
            causes.push_back(
                concat("--", noun, ' ', given, " has no effect: the save's ", noun, " is ", saved));
    };
    const auto digits = [](WorldSeed seed) { return concat(static_cast<std::int64_t>(seed)); };
    if (options.seed) compare("seed", digits(*options.seed), digits(game.facts().seed));
    if (options.world) compare("world", *options.world, game.facts().world);
    if (options.mode)
        compare("mode", std::string(sim::name_of(*options.mode)),
                sim::name_of(game.character().mode));
    for (const std::filesystem::path& pack : options.packs)
        option_checks::compare_pack(pack, game, causes);
    for (std::string& cause : causes) cause.insert(0, save->string() + ": ");
    return causes;
}

}  // namespace inward::app
