// Small saves for tests, and ways to damage them.
#pragma once

#include <sqlite3.h>

#include "inward/core/text.hpp"
#include "inward/game/commands/console.hpp"
#include "inward/game/facts.hpp"
#include "inward/tools/saves/check.hpp"
#include "support/packs.hpp"

namespace inward::test {

/// Much quicker to open than one with the built-in pack.
inline void create_small_save(const std::filesystem::path& path, const char* world = "test:noisy") {
    const Catalog catalog = test_catalog();
    create_save(path, new_world_facts(catalog, world, WorldSeed{7}), catalog, {});
}

/// A game on a save, which streams nothing.
class Opened {
public:
    explicit Opened(const std::filesystem::path& save, Resources resources = {})
        : resources_(std::move(resources)), game_(setup_for(save), resources_), console_(game_) {}

    Game& game() { return game_; }

    /// The error, or "ok".
    std::string attempt(const std::string& line) {
        const Reply reply = console_.start(line).value();
        const std::string error = error_of([&] { game_.saving().finish(); });
        return error != "no error" ? error : reply.value("error", "ok");
    }
    void run(std::initializer_list<std::string> lines) {
        for (const std::string& line : lines) {
            const std::string outcome = attempt(line);
            BOOST_TEST_REQUIRE(outcome == "ok", line.substr(0, 80) << ": " << outcome);
        }
    }
    std::string ask(const std::string& line) { return to_line(console_.start(line).value()); }
    std::string get(const std::string& path) {
        return console_.start("get " + path).value().value("block", "an error");
    }

    /// The player, and the blocks of some chunks.
    template <class Paths>
    std::string describe(const Paths& paths) {
        std::string text = ask("where");
        for (const auto& path : paths) text += concat('\n', path, ' ', ask(concat("hash ", path)));
        return text;
    }

private:
    static GameSetup setup_for(const std::filesystem::path& save) {
        GameSetup setup;
        setup.save = save;
        return setup;
    }

    Resources resources_;
    Game game_;
    Console console_;
};

/// Everything that `save check` would say.
inline std::string problems_of(const std::filesystem::path& save) {
    std::string problems;
    const std::string refusal =
        error_of([&] { problems = join(check_save(SaveFile(save)).problems, "\n"); });
    return refusal == "no error" ? problems : refusal;
}

inline std::string bytes_of(const std::filesystem::path& file) {
    return read_file(file, 1 << 30);
}

inline void tamper(const std::filesystem::path& save, const std::string& sql) {
    sqlite3* database = nullptr;
    sqlite3_open(save.string().c_str(), &database);
    BOOST_TEST(sqlite3_exec(database, sql.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK, sql);
    sqlite3_close(database);
}

/// As SQL.
inline std::string blob(const Hash& name) {
    return concat("x'", to_hex_bytes({reinterpret_cast<const char*>(&name), sizeof name}), "'");
}

}  // namespace inward::test
