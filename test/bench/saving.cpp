// What saves cost in time and on disk, and what many edits cost in memory.
#include <numeric>
#include <thread>

#include "inward/client/game_scene.hpp"
#include "inward/core/files.hpp"
#include "inward/render/scene.hpp"
#include "measure.hpp"

namespace inward::bench {
namespace {

namespace fs = std::filesystem;

constexpr int many_chunks = 100'000;
constexpr int few_chunks = 100;
constexpr int saving_rounds = 31;

game::GameSetup with_save(game::GameSetup setup, const fs::path& save) {
    setup.save = save;
    return setup;
}

/// A game that builds inside one block of air, where generating costs nothing and so hides nothing.
class Mason {
public:
    Mason(const game::GameSetup& setup, const fs::path& save)
        : game_(with_save(setup, save), resources_) {}

    game::Game& game() { return game_; }

    world::NodeRef chunk(int number) const {
        return game_.world().reach(
            std::array{site, Step(number / chunk_cells), Step(number % chunk_cells)});
    }
    void clear_site() {
        game_.world().replace(*game_.world().reach({}), site.xyz(), site.xyz(), air_cell);
    }
    /// Each edit is then three bytes that nothing can compress.
    void take_random_colours() {
        blocks_.resize(1 << 16);
        for (Cell& block : blocks_)
            block = {BlockId::texel, static_cast<std::uint32_t>(random_.below(1 << 24))};
    }
    /// Puts any block at any step.
    void edit(world::Node& chunk, Step step) {
        game_.world().replace(chunk, step.xyz(), step.xyz(),
                              blocks_[random_.below(static_cast<int>(blocks_.size()))]);
    }
    void edit_chunks(int first, int count, int stride = 1) {
        for (int nth = 0; nth < count; ++nth)
            edit(*chunk(first + nth * stride), Step(random_.below(chunk_cells)));
    }
    /// In no order, as over months of play, which is the hardest to compress.
    void scatter(int chunks, int edits_in_each) {
        std::vector<int> steps(chunk_cells);
        std::iota(steps.begin(), steps.end(), 0);
        std::vector<std::pair<int, int>> edits;
        for (int number = 0; number < chunks; ++number) {
            random_.shuffle(steps);
            for (int nth = 0; nth < edits_in_each; ++nth) edits.emplace_back(number, steps[nth]);
        }
        random_.shuffle(edits);
        for (const auto& [number, step] : edits) edit(*chunk(number), Step(step));
    }

    double save() {
        return wall_seconds([this] {
            game_.saving().begin();
            game_.saving().finish();
        });
    }

private:
    static constexpr Step site{0, 15, 0};

    content::Resources resources_;
    game::Game game_;
    std::vector<Cell> blocks_ = game_.catalog().placeable();
    Random random_{1};
};

class Saves {
public:
    explicit Saves(const game::GameSetup& setup) : setup_(setup) {
        for (const fs::path& path : {empty(), full()}) {
            Mason mason(setup, path);
            mason.clear_site();
            if (path == full()) mason.edit_chunks(0, many_chunks);
            mason.save();
        }
    }

    fs::path empty() const { return folder_ / "empty"; }
    fs::path full() const { return folder_ / "full"; }

    std::unique_ptr<Mason> on_a_copy_of(const fs::path& save) const {
        const fs::path copy = folder_ / "copy";
        remove(copy);
        copy_file(save, copy);
        sync_to_disk(copy);
        return std::make_unique<Mason>(setup_, copy);
    }

    /// Of chunks far apart that the full save has already, or else of ones that it lacks.
    Reading saving_ratio(bool overwriting) const {
        const auto seconds = [&](const fs::path& save) {
            const auto mason = on_a_copy_of(save);
            mason->edit_chunks(overwriting ? 0 : 30 * chunk_cells, few_chunks,
                               chunk_cells / few_chunks);
            return mason->save();
        };
        return median_ratio(
            saving_rounds, [&] { return seconds(full()); }, [&] { return seconds(empty()); });
    }

    Reading opening_ratio() const {
        const auto seconds = [&](const fs::path& save) {
            return wall_seconds([&] { const Mason opened(setup_, save); });
        };
        return median_ratio(
            saving_rounds, [&] { return seconds(full()); }, [&] { return seconds(empty()); });
    }

    /// The share of the allowance, of 8 bytes an edit and 150 a chunk, that some building takes.
    double share_of_bytes(std::size_t edits, const std::function<void(Mason&)>& build) const {
        const auto mason = on_a_copy_of(empty());
        build(*mason);
        const std::size_t chunks = mason->game().changes().object_count();
        mason->save();
        const auto grown = static_cast<double>(file_size(mason->game().saving().place()->path) -
                                               file_size(empty()));
        return grown / static_cast<double>(8 * edits + 150 * chunks);
    }

    double worst_share_of_bytes() const {
        constexpr Depth deep = 10'000;
        const double deep_share = share_of_bytes(1, [](Mason& mason) {
            world::NodeRef chunk = mason.chunk(0);
            while (chunk->depth() < deep) chunk = chunk->child(Step(5));
            mason.edit(*chunk, Step(0));
        });
        return std::max(deep_share, worst_share_scattered(false));
    }

    double worst_share_scattered(bool random_colours) const {
        double worst = 0;
        for (int each = 1; each <= chunk_cells; each += 1 + each / 8) {
            const int chunks = std::clamp(40'000 / each, 10, 2000);
            const auto build = [&](Mason& mason) {
                if (random_colours) mason.take_random_colours();
                mason.scatter(chunks, each);
            };
            worst = std::max(worst, share_of_bytes(std::size_t{1} * chunks * each, build));
        }
        return worst;
    }

    /// Ten times the edits against one time, in time with the save and in memory before it.
    std::pair<double, double> tenfold(const std::function<void(Mason&, int scale)>& build) const {
        std::array<double, 2> heap{};
        const auto seconds = [&](int scale) {
            const auto mason = on_a_copy_of(empty());
            const double before = heap_in_use();
            const double building = thread_seconds([&] { build(*mason, scale); });
            heap[scale / 10] = heap_in_use() - before;
            return building + mason->save();
        };
        const double time = median_ratio(
                                5, [&] { return seconds(10); }, [&] { return seconds(1); })
                                .value;
        return {time, heap[1] / heap[0]};
    }

    /// By the wall clock, in sixtieths of a second. Each frame reads a chunk file, and edits.
    double slowest_frame_while_saving() const {
        const auto mason = on_a_copy_of(full());
        game::Game& game = mason->game();
        mason->edit_chunks(0, many_chunks / 2, 2);
        mason->edit_chunks(many_chunks, many_chunks / 2);
        game.settle();
        render::Scene scene;
        double slowest = 0;
        for (int frame = 0; frame == 0 || game.saving().saver().busy(); ++frame) {
            slowest = std::max(slowest, wall_seconds([&] {
                                   if (frame == 0) game.saving().begin();
                                   if (game.saving().saver().ready()) game.saving().finish();
                                   mason->edit_chunks(2 * frame + 1, 1);
                                   game.tick({{sim::Action::forward}, {}});
                                   client::compose_scene(game, 0, scene);
                               }));
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        return slowest * sim::ticks_per_second;
    }

private:
    game::GameSetup setup_;
    TemporaryFolder folder_;
};

}  // namespace

Figures measure_saving(const game::GameSetup& setup) {
    const Saves saves(setup);
    const auto spread =
        saves.tenfold([](Mason& mason, int scale) { mason.edit_chunks(0, 5000 * scale); });
    const auto crowded =
        saves.tenfold([](Mason& mason, int scale) { mason.scatter(10, 400 * scale); });
    return {
        at_most(4, "100_new_chunks_into_100000_against_0", saves.saving_ratio(false), "times"),
        at_most(4, "100_changed_among_100000_against_0", saves.saving_ratio(true), "times"),
        at_most(2, "opening_100000_against_0", saves.opening_ratio(), "times"),
        at_most(1, "bytes_at_worst", saves.worst_share_of_bytes(), "of 8 an edit and 150 a chunk"),
        plain("bytes_at_worst_in_random_colours", saves.worst_share_scattered(true),
              "of 8 an edit and 150 a chunk"),
        at_most(12, "tenfold_edits_spread_out_time", spread.first, "times"),
        at_most(12, "tenfold_edits_spread_out_memory", spread.second, "times"),
        at_most(12, "tenfold_edits_crowded_time", crowded.first, "times"),
        at_most(12, "tenfold_edits_crowded_memory", crowded.second, "times"),
        at_most(1, "slowest_frame_while_saving_100000", saves.slowest_frame_while_saving(),
                "sixtieths of a second")};
}

}  // namespace inward::bench
