// Prints a labelled line for each of many things that must have the same bits in every build and on
// any number of threads. `.ci/full bits` compares the outputs, so a diff names what differs.
#include <algorithm>
#include <future>
#include <iostream>

#include "inward/core/files.hpp"
#include "inward/core/maths.hpp"
#include "inward/core/text.hpp"
#include "inward/game/commands/console.hpp"
#include "inward/game/replay/recorder.hpp"
#include "inward/game/replay/replayer.hpp"
#include "inward/generation/noise/seamless_noise.hpp"
#include "inward/render/mesh/mesh.hpp"
#include "inward/tools/verify/probes.hpp"
#include "support/lively_play.hpp"
#include "support/namespaces.hpp"

namespace inward::test {
namespace {

constexpr std::string_view world_name = "inward:garden";

/// For values with no padding.
template <class Range>
std::string digest(const Range& values) {
    return to_hex(hash_bytes(std::as_bytes(std::span(values))));
}

std::string exactly(Vec3 point) {
    return concat(std::hexfloat, point.x, ',', point.y, ',', point.z);
}

/// For lines that come in no particular order.
void print_sorted(std::vector<std::string> lines) {
    std::ranges::sort(lines);
    for (const std::string& line : lines) std::cout << line << '\n';
}

/// A game in which every command must succeed.
class ScriptedGame {
public:
    ScriptedGame(int threads, const std::optional<std::filesystem::path>& save)
        : game_({save, WorldSeed{7}, std::string(world_name), {}, threads, low_quality},
                resources_),
          console_(game_) {}

    const Game& game() const { return game_; }
    Console& console() { return console_; }

    void run(std::initializer_list<std::string_view> lines) {
        for (const std::string_view line : lines) {
            const Reply reply = console_.run(line).value();
            if (!succeeded(reply)) fail(line, ": ", to_line(reply));
        }
        for (const std::string& problem : game_.problems().take()) fail(problem);
    }

private:
    Resources resources_;
    Game game_;
    Console console_;
};

/// A wrong last bit changes a block only once in millions, so the numbers are compared as well.
void print_arithmetic() {
    Random random(1);
    const auto print_function = [&](std::string_view name, auto function) {
        std::array<double, 1000> values{};
        for (double& value : values) value = function(random.fraction() * 200 - 100);
        std::cout << "maths " << name << ' ' << digest(values) << '\n';
    };
    print_function("sin", portable::sin);
    print_function("cos", portable::cos);
    print_function("sin_degrees", portable::sin_degrees);
    print_function("cos_degrees", portable::cos_degrees);
    print_function("tan", portable::tan);
    print_function("atan", portable::atan);
    print_function("asin", [](double x) { return portable::asin(x / 100); });
    print_function("acos", [](double x) { return portable::acos(x / 100); });
    print_function("sinh", portable::sinh);
    print_function("cosh", portable::cosh);
    print_function("tanh", [](double x) { return portable::tanh(x / 20); });
    print_function("log", [](double x) { return portable::log(x + 101); });
    print_function("pow", [&](double x) { return portable::pow(random.fraction() * 9, x); });
    print_function("exp", portable::exp);
    print_function("exp2", portable::exp2);
    print_function("atan2", [&](double y) { return portable::atan2(y, random.between(-99, 99)); });

    for (const int period : {2, 4, 8, 16}) {
        CornerSeeds seeds{};
        for (std::uint64_t& seed : seeds) seed = random.bits();
        std::cout << "noise of period " << period << ' '
                  << digest(SeamlessNoise(seeds, period, 0).everywhere()) << '\n';
    }
}

/// A chunk to generate: the one at a path, or a block placed there.
struct Spot {
    Path path;
    std::optional<Cell> placed;
};

/// A step into a block that has an interior, if the chunk has one.
Step wander(const Blocks& blocks, const Catalog& catalog, Random& random) {
    const int first = random.below(chunk_cells);
    for (int tried = 0; tried < chunk_cells; ++tried) {
        const Step step((first + tried) % chunk_cells);
        if (catalog[blocks[step]].has_interior()) return step;
    }
    return Step(first);
}

/// Every level of several shallow dives, the end of a deep one, and every type placed in each.
std::vector<Spot> choose_spots(Generator& generator) {
    constexpr Depth shallow = 8;
    const Catalog& catalog = generator.catalog();
    Random random(3);
    std::vector<Spot> spots(1);
    for (const Depth depth : {2, 5, shallow, shallow, 1000}) {
        Path path;
        for (SiteRef site = generator.root(); std::ssize(path) < depth;) {
            path.push_back(wander(*generator.generate(*site), catalog, random));
            site = generator.child(*site, path.back());
            if (depth - std::ssize(path) < shallow) spots.push_back({path, std::nullopt});
        }
        for (const Cell type : catalog.placeable()) spots.push_back({path, type});
    }
    return spots;
}

SiteRef reach(const Spot& spot, Generator& generator) {
    const SiteRef site = generator.descend(generator.root(), spot.path);
    return spot.placed ? generator.placed_child(*site->parent(), site->step(), *spot.placed) : site;
}

std::string describe(const Site& site, Generator& generator) {
    const Catalog& catalog = generator.catalog();
    return concat(site.placed() ? "placed " : "", catalog.name(site.cell()), " seed ",
                  to_hex(generator.surroundings(site).seed), " blocks ",
                  to_hex(catalog.hash(*generator.generate(site))));
}

void print_chunks(std::string_view seed, int threads) {
    const Catalog catalog(Resources().packs());
    const Cell root = catalog.world(world_name).root;
    Mailbox problems;
    // The scout has a generator of its own, so that the threads find nothing worked out for them.
    Generator scout(catalog, root, parse_seed(seed), problems.reporter());
    const std::vector<Spot> spots = choose_spots(scout);
    Generator generator(catalog, root, parse_seed(seed), problems.reporter());

    std::vector<std::string> lines(spots.size());
    std::vector<std::future<void>> workers(threads);
    for (int thread = 0; thread < threads; ++thread) {
        workers[thread] = std::async(std::launch::async, [&, thread] {
            // Holding the last site keeps its branch for the next.
            SiteRef site;
            for (std::size_t at = thread; at < spots.size(); at += threads) {
                site = reach(spots[at], generator);
                lines[at] =
                    concat(abbreviate_path(spots[at].path), ' ', describe(*site, generator));
            }
        });
    }
    for (std::future<void>& worker : workers) worker.get();
    for (const std::string& problem : problems.take()) fail(problem);
    for (const std::string& line : lines)
        std::cout << "chunk of seed " << seed << " at " << line << '\n';
}

/// Near and far, and by the probes, which cover VoxelCore's own arithmetic.
void print_landscapes(int threads) {
    const Catalog catalog(Resources().packs());
    Terrain terrain(catalog);
    constexpr std::array generators{"inward:classic", "inward:highlands", "inward:planet"};
    constexpr int count = 72;
    std::vector<std::string> lines(count);
    std::vector<std::future<void>> workers(threads);
    for (int thread = 0; thread < threads; ++thread) {
        workers[thread] = std::async(std::launch::async, [&, thread] {
            for (int at = thread; at < count; at += threads) {
                const Realm realm{catalog.landscape(generators[at % 3]), WorldSeed{-3}};
                const Int2 place =
                    Int2(at / 3 % 8, -at / 24) * (at % 3 == 2 ? 29 : 1) + at / 24 * 30'000'000;
                Hash hash;
                const std::shared_ptr<const Column> column = terrain.column(realm, place);
                for (const auto& chunk : column->chunks) hash = hash_of(hash, catalog.hash(*chunk));
                lines[at] = concat("column ", place.x, ',', place.y, " of ", realm.landscape.name,
                                   ' ', to_hex(hash));
            }
        });
    }
    for (std::future<void>& worker : workers) worker.get();
    const SharedPlanet planet = terrain.await({catalog.landscape(generators[2]), WorldSeed{-3}});
    for (const Map* const map :
         {&planet->heights, &planet->weather.biotemperature, &planet->weather.rain,
          &planet->drainage.discharge, &planet->drainage.lakes})
        lines.push_back("a planet's map " +
                        to_hex(hash_bytes(std::as_bytes(std::span(map->values)))));
    for (const Fingerprint& probe : take_fingerprints())
        lines.push_back(concat("probe ", probe.algorithm, ' ', probe.probe, ' ', probe.digest));
    print_sorted(std::move(lines));
}

std::string describe(const Brick& brick) {
    const Mesh mesh = build_mesh(brick.filled);
    return concat("quads ", digest(mesh.quads), " layers ", digest(mesh.starts), " light ",
                  digest(brick.contents.unpack().light.corners()));
}

void print_shown_meshes(const Game& game) {
    const Player& player = game.player();
    std::cout << "eye at depth " << player.depth() << ' ' << format_path(player.eye.chunk->path())
              << ' ' << exactly(player.eye.offset) << '\n';

    std::vector<ShownChunk> shown;
    game.tree().list_shown(shown);
    if (shown.size() < 2) fail("nothing is shown at depth ", player.depth());
    std::vector<std::string> lines;
    lines.reserve(shown.size());
    for (const ShownChunk& chunk : shown) {
        lines.push_back(concat("mesh from depth ", player.depth(), " of size ", chunk.cell_size,
                               " at ", exactly(chunk.origin), ' ',
                               chunk.brick ? describe(*chunk.brick) : "empty"));
    }
    print_sorted(std::move(lines));
}

void print_meshes(int threads) {
    ScriptedGame scripted(threads, std::nullopt);
    for (const std::string_view dive : {"dive 0", "dive 2", "dive 3"}) {
        scripted.run({dive, "settle"});
        print_shown_meshes(scripted.game());
    }
}

void print_saved_chunks(std::string_view label, const std::filesystem::path& save) {
    std::vector<std::string> lines;
    SaveFile(save).for_each_chunk([&](const ChunkName& name, std::string_view bytes) {
        lines.push_back(concat("chunk file of the ", label, ' ', to_hex(name), ' ', bytes.size(),
                               " bytes ", digest(bytes)));
    });
    if (lines.empty()) fail("the ", label, " has no chunk files");
    print_sorted(std::move(lines));
}

void print_chunk_files(int threads) {
    const TemporaryFolder folder;
    const std::filesystem::path save = folder / "game.inward";
    ScriptedGame scripted(threads, save);
    scripted.run({"fill 87a 000 fff inward:brick", "fill 87a 222 ddd core:air",
                  "set 87a_111_234_567_89a_bcd inward:lamp", "set 123_456 inward:clay#c08040",
                  "set 123_457_000 inward:gold", "set 123_457 inward:maze", "undo", "save"});
    print_saved_chunks("first save", save);

    // Enough scattered edits of many types to give the compressor choices to make.
    const Catalog& catalog = scripted.game().catalog();
    const std::vector<Cell> types = catalog.placeable();
    Random random(2);
    for (int edit = 0; edit < 500; ++edit) {
        const Path path{Step(8, 7, 10), Step(random.below(4)), Step(random.below(chunk_cells))};
        const Cell type = types[random.below(static_cast<int>(types.size()))];
        scripted.run({concat("set ", format_path(path), ' ', catalog.name(type))});
    }
    scripted.run({"set 87a_111 inward:glass", "undo", "redo", "save", "load",
                  "fill 123_456 0f0 fff inward:water", "save"});
    print_saved_chunks("last save", save);
}

/// Every line of the recording, which has a hash of the state for each tick. It must replay, too.
void print_replay(int threads) {
    const TemporaryFolder folder;
    ScriptedGame scripted(threads, folder / "game.inward");
    Recorder recorder(scripted.console(), folder / "replay");
    scripted.run({"look 33.3 -21.7", "mode walk", "hold forward,sprint 90", "hold left,jump 50",
                  "look -71.1 -55", "hold break 20", "hold place,back 40", "save", "dive 2",
                  "mode fly", "hold shrink,right 37", "hold place 1", "undo", "rise 2", "load",
                  "hold grow,sneak 45"});
    recorder.close();

    std::ifstream in = open_to_read(folder / "replay");
    for (std::string line; std::getline(in, line);) {
        if (!line.starts_with(':')) std::cout << "replay " << line << '\n';
    }
    std::ifstream again = open_to_read(folder / "replay");
    ReplayReader reader(again, "the replay");
    const ReplayResult result =
        replay(reader, {{}, {}, {}, threads}, [](const std::string& problem) { fail(problem); });
    if (result.difference) fail(*result.difference);
}

/// The state's hash after each move of ten minutes among creatures, water and circuits.
void print_life(int threads) {
    const TemporaryFolder folder;
    ScriptedGame scripted(threads, folder / "game.inward");
    StateHasher hasher;
    int number = 0;
    for (const auto& [line, ticks] : lively_play(10)) {
        scripted.console().start(line);
        for (int tick = 0; tick < ticks; ++tick) scripted.console().tick({}, {});
        if (++number % 50 == 0) scripted.run({"save", "load"});
        std::cout << "life " << number << ' ' << to_hex(hasher.hash(scripted.console().game()))
                  << '\n';
    }
}

int threads_from(std::span<char* const> arguments) {
    constexpr int most_threads = 256;
    const bool named = arguments.size() == 2 && std::string_view(arguments[0]) == "--threads";
    const std::int64_t threads = named ? parse_integer(arguments[1]).value_or(0) : 0;
    if (threads < 1 || threads > most_threads) fail("usage: inward_fingerprint --threads N");
    return static_cast<int>(threads);
}

}  // namespace
}  // namespace inward::test

int main(int count, char** arguments) {
    using namespace inward;
    using namespace inward::test;
    try {
        const int threads = threads_from(std::span(arguments, count).subspan(1));
        print_arithmetic();
        for (const char* const seed : {"0", "-9223372036854775807", "inward"})
            print_chunks(seed, threads);
        print_landscapes(threads);
        print_meshes(threads);
        print_chunk_files(threads);
        print_replay(threads);
        print_life(threads);
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
