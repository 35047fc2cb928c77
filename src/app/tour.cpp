// A short game with no window, for a machine that has no display.
#include <iostream>

#include "inward/client/game_scene.hpp"
#include "inward/core/files.hpp"
#include "subcommands.hpp"

namespace inward::app {
namespace {

constexpr render::Size tour_picture{1280, 720};

class Guide {
public:
    Guide(const game::GameSetup& setup, std::filesystem::path folder)
        : folder_(std::move(folder)),
          game_(setup, resources_),
          console_(game_),
          photographer_(game_) {}

    game::Reply run(const std::string& line) {
        game::Reply reply = console_.run(line).value_or(game::Reply());
        if (!game::succeeded(reply))
            fail("the tour failed at '", line, "': ", game::to_line(reply));
        return reply;
    }
    std::string ask(const std::string& line, const char* field) { return run(line).at(field); }

    void picture(const std::string& name, std::string_view caption) {
        game_.settle();
        render::write_png(photographer_.take(tour_picture), folder_ / name);
        std::cout << caption << "\n    " << (folder_ / name).string() << std::endl;
    }

    const sim::Player& player() const { return game_.player(); }

private:
    std::filesystem::path folder_;
    content::Resources resources_;
    game::Game game_;
    game::Console console_;
    client::Photographer photographer_;
};

/// Clears a hall in a chunk, and builds a pavilion in it.
void build_pavilion(Guide& guide, const std::string& chunk) {
    for (const char* const box :
         {"131 ebf core:air", "121 e2f inward:grass", "433 b3a inward:marble",
          "443 473 inward:brick", "b43 b73 inward:brick", "44a 47a inward:brick",
          "b4a b7a inward:brick", "543 a73 inward:glass", "483 b8a inward:planks",
          "594 a99 inward:planks", "746 857 inward:sierpinski", "47b 47b inward:lamp",
          "b7b b7b inward:lamp", "62c 92d inward:water"}) {
        guide.run(concat("fill ", chunk, " ", box));
    }
}

void expect(bool holds, std::string_view what) {
    if (!holds) fail("the tour found a fault: it is not so that ", what);
    std::cout << "Checked: " << what << ".\n";
}

}  // namespace

int tour(const Options& options, const OptionalPath& folder) {
    const std::filesystem::path pictures =
        folder.value_or(content::Resources().home() / "pictures/tour");
    make_folders(pictures);
    const TemporaryFolder scratch;
    game::GameSetup setup = options.setup(scratch / "tour.inward");
    std::string chunk;
    std::string built;
    Depth start = 0;
    {
        Guide guide(setup, pictures);
        start = guide.player().depth();
        guide.picture("1-start.png", "Every block here is a chunk of 16x16x16 smaller blocks.");
        guide.run("dive 1");
        guide.picture("2-inside.png",
                      "We shrink into the block ahead, to a sixteenth of our size.");
        guide.run("dive 2");
        guide.picture("3-deeper.png", "Two levels more: we are 4,096 times smaller than we began.");

        chunk = format_path(guide.player().eye.chunk->path());
        build_pavilion(guide, chunk);
        guide.run(concat("goto ", chunk, "_b6f"));
        guide.run("look -24 -8");
        guide.picture("4-built.png", concat("We build a pavilion inside ", chunk, "."));
        built = guide.ask("hash " + chunk, "hash");
        guide.run("save");

        guide.run(concat("fill ", chunk, " 000 fff core:air"));
        guide.run("load");
        expect(guide.ask("hash " + chunk, "hash") == built,
               "load takes back what was wrecked after saving");
    }
    setup.packs.clear();
    Guide guide(setup, pictures);
    expect(guide.ask("hash " + chunk, "hash") == built,
           "a new game on the save has the same 4,096 blocks");
    expect(guide.ask(concat("get ", chunk, "_47b"), "block") == "inward:lamp",
           "the lamp is where we hung it");
    guide.picture("5-reloaded.png", "We save, quit, start again, and find it all.");
    guide.run(concat("rise ", guide.player().depth() - start + 1));
    guide.picture("6-grown.png", "We grow back out, and one level more.");
    return exit_done;
}

}  // namespace inward::app
