#pragma once

#include <filesystem>
#include <future>
#include <optional>

#include "inward/changes/changes.hpp"

namespace inward {

/// Writes snapshots of a game on a thread of its own, one at a time.
class Saver {
public:
    /// Starts to write to `path`: the save that `changes` came from, or a new file.
    void begin(const std::filesystem::path& path, SaveState state, const Changes& changes,
               const Catalog& catalog);

    bool busy() const { return written_.valid(); }
    bool ready() const;
    /// Waits for the write, and drops the change objects that it stored. After an Error they stay.
    void finish(Changes& changes);

private:
    struct Written {
        ChangesSnapshot snapshot;
        std::unique_ptr<SaveFile> file;
    };

    std::future<Written> written_;
};

}  // namespace inward
