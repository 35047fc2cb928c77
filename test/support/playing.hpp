#pragma once

#include <memory>

#include "inward/game/commands/console.hpp"
#include "support/packs.hpp"

namespace inward::test {

/// A game with the built-in and test packs, driven by console commands, with a save of its own.
class Playing {
public:
    explicit Playing(const std::string& world = "inward:garden", int seed = 0) {
        write_pack(test_pack(), folder / "pack");
        setup = {folder / "game.inward", WorldSeed{seed}, world, {folder / "pack"}, 2, low_quality};
        restart();
    }

    /// Quits without saving, and starts again.
    void restart() {
        console_.reset();
        game_.reset();
        game_ = std::make_unique<Game>(setup, resources_);
        console_ = std::make_unique<Console>(*game_);
    }

    Game& game() const { return *game_; }
    Console& console() const { return *console_; }
    const Player& player() const { return game_->player(); }

    Reply attempt(const std::string& line) const { return console_->run(line).value_or(Reply()); }
    /// Runs commands that must succeed, and returns the last reply.
    template <class... Lines>
    Reply run(const Lines&... lines) const {
        Reply reply;
        for (const std::string& line : {std::string(lines)...}) {
            reply = attempt(line);
            if (!succeeded(reply)) BOOST_FAIL(line.substr(0, 80) + ": " + to_line(reply));
        }
        return reply;
    }
    std::string error(const std::string& line) const {
        return attempt(line).value("error", "no error");
    }
    std::string get(const std::string& path) const { return run("get " + path).at("block"); }
    std::string hash(const std::string& path) const { return run("hash " + path).at("hash"); }
    std::string where() const { return run("where").at("path"); }
    bool stuck() const {
        Vicinity vicinity(game().world(), player().eye.chunk);
        return Obstacles(vicinity).overlap(box_of(player()));
    }
    int stat(const char* name) const { return run("stats").at(name); }

    TemporaryFolder folder;
    GameSetup setup;

private:
    Resources resources_;
    std::unique_ptr<Game> game_;
    std::unique_ptr<Console> console_;
};

/// A floor whose top is at y = 4 in the chunk 888, with the player standing in its middle.
struct OnFloor : Playing {
    explicit OnFloor(const std::string& floor = "test:plain") : Playing("test:empty") {
        run("fill 888 030 f3f " + floor, "goto 888_898", "mode walk", "hold none 90");
    }

    double feet() const { return box_of(player()).low.y; }
};

/// The same in survival, with nothing in hand.
struct Surviving : OnFloor {
    explicit Surviving(const std::string& floor = "test:plain") : OnFloor(floor) {
        for (int slot = 0; slot < hotbar_slots; ++slot) run(concat("put ", slot, " core:air"));
        run("mode survival", "hold none 2");
    }

    const Vitals& vitals() const { return game().character().vitals; }
    int count_of(const std::string& item) const {
        return game().character().inventory.count_of(game().catalog().parse_item(item));
    }
};

}  // namespace inward::test
