#pragma once

#include "inward/core/text.hpp"
#include "inward/sim/life/life.hpp"
#include "support/playing.hpp"

namespace inward::test {

/// The path of a cell of a chunk.
inline std::string path_to(const std::string& chunk, Int3 cell) {
    const Step step(cell);
    return concat(chunk, '_', format_path({&step, 1}));
}

/// A floor whose top is at y = 4 in the chunk 888, with the player in a corner of it.
struct Yard : OnFloor {
    /// With a pack `mine` of those files, if there are any.
    explicit Yard(Pack::Files files = {}) {
        if (!files.empty()) {
            write_pack(make_pack("mine", std::move(files)), folder / "mine");
            setup.packs.push_back(folder / "mine");
            restart();
        }
        run("fill 888 030 f3f test:plain", "goto 888_f5f", "mode walk");
        wait(60);
    }

    Life& life() const { return game().simulation().life(); }
    /// With no streaming.
    void wait(int ticks) const {
        for (int tick = 0; tick < ticks; ++tick) console().tick({}, {});
    }
    /// Until nothing waits, which must be within so many ticks.
    void settle(int most = 2000) const {
        for (int tick = 0; tick < most && !life().state.updates.all().empty(); ++tick) wait(1);
        BOOST_TEST_REQUIRE(life().state.updates.all().empty());
    }
    void start(const std::string& line) const {
        const Reply reply = console().start(line).value();
        BOOST_TEST_REQUIRE(succeeded(reply), line << ": " << to_line(reply));
    }
    void survive() const {
        for (int slot = 0; slot < hotbar_slots; ++slot) run(concat("put ", slot, " core:air"));
        run("mode survival");
    }
    int count_of(const std::string& item) const {
        return game().character().inventory.count_of(game().catalog().parse_item(item));
    }
    /// How many cells of a chunk are of a type, in any variant.
    int cells_of(const std::string& chunk, const std::string& type) const {
        const BlockId wanted = game().catalog().parse(type).type;
        return game()
            .world()
            .load(*game().world().reach(parse_path(chunk)))
            ->blocks->where([&](Cell cell) { return cell.type == wanted; })
            .count();
    }
    /// In the coordinates of the eye's chunk.
    void look_at(Vec3 point) const {
        Pose pose = player();
        pose.look_along(point - pose.eye.offset);
        run(concat("look ", pose.yaw, ' ', pose.pitch));
    }
    std::string notices() const { return join(game().notices().take(), " "); }
};

}  // namespace inward::test
