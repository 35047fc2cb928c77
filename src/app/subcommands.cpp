// The subcommands that are a few lines each, and what the others share.
#include "subcommands.hpp"

#include <iostream>

#include "inward/core/files.hpp"
#include "inward/render/photographer.hpp"
#include "inward/verify/verify.hpp"

namespace inward {
namespace {

constexpr std::size_t max_record_bytes = std::size_t{256} << 20;
constexpr std::size_t most_differences_named = 5;

}  // namespace

GameSetup Options::setup(const OptionalPath& save) const {
    if (save && save_exists(*save) && (seed || world || !packs.empty())) {
        complain(concat("note: ", save->string(), " keeps its own seed, world and packs"));
    }
    const GameSetup usual;
    return {save,    seed.value_or(usual.seed),      world.value_or(usual.world), packs,
            threads, quality.value_or(usual.quality)};
}

void complain(const std::string& message) {
    std::cerr << "inward: " + message + '\n';
}

bool complain_of_problems(Game& game) {
    const std::vector<std::string> problems = game.problems().take();
    for (const std::string& problem : problems) complain(problem);
    return !problems.empty();
}

Command screenshot_command(std::function<Picture(Size)> take, std::function<Size()> usual_size) {
    return {
        "screenshot FILE.png [WxH]", "the picture as it stands, without the HUD",
        [take = std::move(take), usual_size = std::move(usual_size)](const Arguments& arguments) {
            const Size size = arguments.size() > 1 ? parse_size(arguments[1]) : usual_size();
            write_png(take(size), arguments[0]);
            return Reply{{"file", arguments[0]}, {"width", size.width}, {"height", size.height}};
        }};
}

int render_shot(const Options& options, const OptionalPath& save, const Shot& shot) {
    if (save && !save_exists(*save))
        fail("cannot read ", save->string(), ": there is no such save");
    Resources resources;
    Game game(options.setup(save), resources);
    if (shot.at) game.simulation().go_to(*game.world().reach(parse_path_argument(*shot.at)));
    if (shot.look) game.simulation().look(shot.look->first, shot.look->second);
    game.set_picture_height(shot.size.height);
    game.settle();
    write_png(Photographer(game).take(shot.size), shot.output);
    return complain_of_problems(game) ? exit_failed : exit_done;
}

int verify_record(const Options& options, const std::filesystem::path& file, std::size_t count) {
    const GameSetup setup = options.setup(std::nullopt);
    const Catalog catalog(Resources().packs(setup.packs));
    const Record record =
        make_record(catalog, catalog.world(setup.world), setup.seed, count, setup.threads);
    write_file(file, format_record(record));
    std::cout << "recorded " << record.samples.size() << " chunks in " << file.string() << '\n';
    return exit_done;
}

int verify_check(const Options& options, const std::filesystem::path& file,
                 std::optional<std::uint64_t> shuffle) {
    Record record = parse_record(read_file(file, max_record_bytes), file.string());
    record.seed = options.seed.value_or(record.seed);
    record.world = options.world.value_or(record.world);
    const Catalog catalog(Resources().packs(options.packs));
    const std::vector<Difference> differences =
        check_record(record, catalog, options.threads, shuffle, complain);
    if (differences.empty()) {
        std::cout << "all " << record.samples.size() << " chunks match\n";
        return exit_done;
    }
    std::cout << "first difference: " << format_path(differences[0].path) << ": "
              << differences[0].how << '\n';
    for (std::size_t at = 1; at < std::min(differences.size(), most_differences_named); ++at) {
        std::cout << "also " << abbreviate_path(differences[at].path) << ": " << differences[at].how
                  << '\n';
    }
    std::cout << differences.size() << " of " << record.samples.size() << " chunks differ\n";
    return exit_failed;
}

int unpack(const std::filesystem::path& save, const std::filesystem::path& folder) {
    const std::size_t count = unpack_save(SaveFile(save), folder);
    std::cout << "unpacked " << count << " chunk files into " << folder.string() << '\n';
    return exit_done;
}

}  // namespace inward
