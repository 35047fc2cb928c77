#pragma once

#include <filesystem>
#include <future>

#include "inward/changes/changes.hpp"
#include "inward/generation/site.hpp"

namespace inward::game {

/// Writes a game's changes on a thread of its own, one save at a time. Saving says what and where.
class Saver {
public:
    struct Request {
        /// The save that the changes came from, or a new file.
        std::filesystem::path path;
        /// With the title, the cover and the player.
        changes::SaveState state;
        /// Those that the player's place rests on. With none, the save keeps its cache.
        std::vector<generation::SiteRef> sites;
        Reporter report;
    };

    /// `facts` and `changes` must last until the save is finished.
    void begin(Request request, const changes::WorldFacts& facts, changes::Changes& changes);

    bool busy() const { return written_.valid(); }
    bool ready() const;
    /// Waits for the write, and drops the change objects that it stored. After an Error they stay.
    void finish(changes::Changes& changes);
    /// Waits until the last save has let go of the file that it replaced.
    void rest();
    std::size_t failures() const { return failures_; }

private:
    std::future<std::unique_ptr<changes::SaveFile>> written_;
    std::future<void> freed_;
    std::size_t failures_ = 0;
};

/// Writes a new file with the changes in it, on this thread. They stay unsaved.
void write_aside(const Saver::Request& request, const changes::WorldFacts& facts,
                 changes::Changes& changes);

}  // namespace inward::game
