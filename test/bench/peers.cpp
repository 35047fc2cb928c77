// The hot paths, on inputs that other open implementations can be given too.
#include <sstream>

#include "inward/core/files.hpp"
#include "inward/core/output.hpp"
#include "inward/generation/noise/map_noise.hpp"
#include "inward/generation/planet/tectonics.hpp"
#include "inward/render/mesh/mesh.hpp"
#include "measure.hpp"

namespace inward::bench {
namespace {

/// One piece of work, timed on our side and, if its program is there, on a peer's.
struct Race {
    std::string name;
    /// The peer's program and its arguments. It prints the seconds that the same work took it.
    std::vector<std::string> command;
    /// None where the two do not do the same work.
    std::optional<double> target;
    /// The work is so many of these.
    double count = 1;
    std::string_view item;
    int rounds = 9;
};

double seconds_of_peer(const std::vector<std::string>& command) {
    double seconds = 0;
    std::istringstream(platform::output_of(command).value_or("")) >> seconds;
    if (!(seconds > 0)) fail(command[0], " failed, or did not print a number of seconds");
    return seconds;
}

class Races {
public:
    explicit Races(std::optional<std::filesystem::path> peers) : peers_(std::move(peers)) {}

    void run(Race race, const std::function<double()>& our_seconds) {
        std::vector<double> nanoseconds;
        const auto ours = [&] {
            const double seconds = our_seconds();
            nanoseconds.push_back(seconds * 1e9 / race.count);
            return seconds;
        };
        if (peers_ && std::filesystem::exists(*peers_ / race.command[0])) {
            race.command[0] = (*peers_ / race.command[0]).string();
            const Reading ratio = median_ratio(
                race.rounds, [&] { return seconds_of_peer(race.command); }, ours);
            figures.push_back(
                {race.name + "_against_peer", ratio, "times as fast", race.target, {}});
        } else {
            for (int round = 0; round < race.rounds; ++round) ours();
        }
        figures.push_back(plain(race.name, Reading(nanoseconds), concat("ns ", race.item)));
    }

    Figures figures;

private:
    std::optional<std::filesystem::path> peers_;
};

/// For work so short that one go would be mostly noise.
template <class Work>
double median_seconds(Work&& work) {
    std::vector<double> seconds(31);
    for (double& round : seconds) round = thread_seconds(work);
    return percentile(seconds, 50);
}

constexpr int meshed_side = 64;

/// A cube of one type with an empty border, as the peer needs it: a byte for each voxel.
void race_meshers(Races& races, const std::string& name, const std::filesystem::path& folder,
                  const std::function<bool(Int3)>& filled) {
    constexpr int chunks_a_side = meshed_side / chunk_side;
    const auto index_of = [](Int3 at, int side) { return at.x + side * (at.z + side * at.y); };
    std::string voxels(std::size_t{meshed_side} * meshed_side * meshed_side, 0);
    std::vector<Blocks> chunks(voxels.size() / chunk_cells);
    for_each_cell(Int3(1), Int3(meshed_side - 2), [&](Int3 at) {
        if (!filled(at)) return;
        voxels[index_of(at, meshed_side)] = 1;
        chunks[index_of(chunk_of(at), chunks_a_side)].set(Step(at), realm_cell);
    });
    for (Blocks& chunk : chunks) chunk.compact();
    const std::filesystem::path file = folder / (name + ".voxels");
    write_output(file, voxels, Replace::no);

    render::Mesh mesh;
    races.run({"meshing_" + name,
               {"meshing", file.string()},
               {},
               static_cast<double>(voxels.size()),
               "a voxel"},
              [&] {
                  return median_seconds([&] {
                      for (const Blocks& chunk : chunks)
                          render::build_mesh(
                              chunk.where([](Cell cell) { return cell != air_cell; }), mesh);
                  });
              });
}

void race_noise(Races& races, const std::string& name, generation::MapNoise::Kind kind,
                float scale) {
    const generation::MapNoise noise{kind, 7, {-1000, 333}, scale, 4};
    generation::Heightmap map(128, 128);
    races.run({name,
               {"noise", kind == generation::MapNoise::Kind::simplex ? "simplex" : "cellular",
                concat(scale / 100), generation::noise_instruction_set()},
               1.1,
               static_cast<double>(map.values().size()) * noise.octaves,
               "a sample"},
              [&] { return median_seconds([&] { generation::add_noise(noise, map); }); });
}

constexpr int square_side = 32;

/// With nothing cached, so the planning of the columns around the square counts too.
double seconds_for_a_square(const content::Catalog& catalog, const generation::Realm& realm) {
    generation::Terrain terrain(catalog);
    terrain.ground(realm, generation::Int2(-1000));
    return thread_seconds([&] {
        for (int at = 0; at < square_side * square_side; ++at)
            terrain.column(realm, generation::Int2(at % square_side, at / square_side));
    });
}

}  // namespace

Figures measure_peers(const game::GameSetup& setup, const BenchOptions& options) {
    const TemporaryFolder scratch;
    const std::filesystem::path inputs = options.exports.value_or(scratch.path());
    make_folders(inputs);
    Races races(options.peers);

    const content::Catalog catalog(content::Resources().packs(setup.packs));
    const generation::Realm highlands{catalog.landscape("inward:highlands"), setup.seed};
    generation::Terrain terrain(catalog);
    const int lowest =
        std::max(0, terrain.ground(highlands, generation::Int2(2))->heights[0] - meshed_side / 2);
    race_meshers(races, "terrain", inputs, [&](Int3 at) {
        return (*terrain.column(highlands, generation::Int2(at.x, at.z) /
                                               chunk_side))[at + Int3(0, lowest, 0)] != air_cell;
    });
    Random random(1);
    race_meshers(races, "noise", inputs, [&](Int3) { return random.below(2) == 0; });
    race_meshers(races, "checkerboard", inputs,
                 [](Int3 at) { return (at.x + at.y + at.z) % 2 == 0; });

    race_noise(races, "simplex", generation::MapNoise::Kind::simplex, 0.4F);
    race_noise(races, "cellular", generation::MapNoise::Kind::cellular, 0.4F);
    race_noise(races, "fine_simplex", generation::MapNoise::Kind::simplex, 8);
    race_noise(races, "fine_cellular", generation::MapNoise::Kind::cellular, 8);

    constexpr double columns = square_side * square_side;
    const std::vector<std::string> worlds = catalog.world_names();
    if (std::ranges::count(worlds, "base:demo") != 0) {
        const generation::Realm demo{catalog.landscape("base:demo"), WorldSeed{2019}};
        races.run({"demo_column", {"columns"}, 2, columns, "a column"},
                  [&] { return seconds_for_a_square(catalog, demo); });
    }
    races.run({"landscape_with_caves", {"caves"}, {}, 1, "a voxel", 5}, [&] {
        return seconds_for_a_square(catalog, highlands) /
               (columns * generation::column_area * content::landscape_height);
    });
    races.run({"tectonics",
               {"tectonics"},
               {},
               content::usual_planet_size * content::usual_planet_size,
               "a cell",
               3},
              [&] {
                  const auto seed = static_cast<std::uint64_t>(setup.seed);
                  return thread_seconds([&] {
                      // The small map that leads the plates counts too.
                      generation::Drift drift;
                      for (const int size : {generation::sketch_size, content::usual_planet_size})
                          generation::move_plates(generation::first_crust(seed, size), seed, drift);
                  });
              });
    return races.figures;
}

}  // namespace inward::bench
