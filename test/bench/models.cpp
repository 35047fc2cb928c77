// What importing a model costs, and a copy of it.
#include "inward/content/models/model_files.hpp"
#include "inward/core/files.hpp"
#include "inward/game/commands/console.hpp"
#include "measure.hpp"

namespace inward::bench {
namespace {

constexpr int import_rounds = 3;
constexpr int full_side = 256;

/// With no empty cell, and no two chunks alike.
void write_full_model(const std::filesystem::path& file, int layers) {
    content::Model model({full_side, layers, full_side});
    std::array<content::Model::Index, 255> colours{};
    for (std::uint32_t nth = 0; nth < colours.size(); ++nth)
        colours[nth] = model.index_of({"", 0x010305 * (nth + 1) & 0xffffff});
    Random random(1);
    for_each_cell(Int3(0), model.size() - 1,
                  [&](Int3 at) { model.set(at, colours[random.below(255)]); });
    write_file(file, content::encode_magica_voxel(model));
}

class Workbench {
public:
    explicit Workbench(game::GameSetup setup) : game_(flat(std::move(setup)), resources_) {}

    /// The seconds that they take.
    double run(const std::vector<std::string>& lines) {
        return wall_seconds([&] {
            for (const std::string& line : lines) {
                const game::Reply reply = console_.run(line).value();
                if (!game::succeeded(reply)) fail(line, ": ", game::to_line(reply));
            }
        });
    }

    double import(const std::filesystem::path& file) {
        return run({"model import " + file.string(), "carry put 8c8"});
    }

    double fill() {
        std::vector<std::string> lines;
        lines.reserve(chunk_cells);
        for (int index = 0; index < chunk_cells; ++index)
            lines.push_back(concat("fill 8c8_", format_path(Path{Step(index)}),
                                   " 000 fff core:texel#", std::hex, index + 1));
        return run(lines);
    }

private:
    static game::GameSetup flat(game::GameSetup setup) {
        setup.world = "inward:flat";
        return setup;
    }

    content::Resources resources_;
    game::Game game_;
    game::Console console_{game_};
};

double heap_for(const game::GameSetup& setup, const std::filesystem::path& file) {
    Workbench bench(setup);
    const double before = heap_in_use();
    bench.import(file);
    return heap_in_use() - before;
}

/// A save grows by whole pages, so this is the mean of many copies, every other one turned.
double bytes_for_a_copy(const game::GameSetup& setup, const std::filesystem::path& file) {
    constexpr int copies = 64;
    const std::filesystem::path save = file.parent_path() / "copies.inward";
    Workbench bench(setup);
    bench.import(file);
    bench.run({"save " + save.string(), "save"});
    const std::uintmax_t before = file_size(save);
    for (int nth = 0; nth < copies; ++nth)
        bench.run({concat("carry turn y ", nth % 2),
                   "carry put " + format_path(Path{Step(nth % 8, 14, nth / 8)})});
    bench.run({"save"});
    return (static_cast<double>(file_size(save)) - static_cast<double>(before)) / copies;
}

}  // namespace

Figures measure_models(const game::GameSetup& setup) {
    const TemporaryFolder folder;
    const auto model_of = [&](int layers) {
        std::filesystem::path file = folder / concat(layers, ".vox");
        write_full_model(file, layers);
        return file;
    };
    const auto importing = [&](const std::filesystem::path& file) {
        return [&setup, file] { return Workbench(setup).import(file); };
    };
    const std::filesystem::path full = model_of(full_side);
    const std::filesystem::path tenfold = model_of(10 * chunk_side);
    const std::filesystem::path thin = model_of(chunk_side);
    return {plain("import_of_256_cubed", importing(full)(), "s"),
            at_most(3, "import_against_fill",
                    median_ratio(import_rounds, importing(full),
                                 [&] { return Workbench(setup).fill(); }),
                    "fills"),
            at_most(12, "time_for_ten_times_the_cells",
                    median_ratio(import_rounds, importing(tenfold), importing(thin)), "imports"),
            at_most(12, "heap_for_ten_times_the_cells",
                    heap_for(setup, tenfold) / heap_for(setup, thin), "imports"),
            at_most(1024, "another_copy_in_the_save", bytes_for_a_copy(setup, full), "bytes")};
}

}  // namespace inward::bench
