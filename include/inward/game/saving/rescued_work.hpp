// A rescue is a whole save in a file of its own, so it outlives whatever becomes of the one that it
// lies beside. It comes back as its difference from that.
#pragma once

#include "inward/changes/storage/save_file.hpp"

namespace inward::game {

struct RescuedWork {
    changes::SaveOverlay overlay;
    /// How many blocks differ from the save's.
    std::size_t edits = 0;
    /// Then restoring it takes back saved work too.
    bool saved_since = false;
};

/// `save` is null if the world was never saved. An Error if the rescue is damaged, or is of another
/// world than `facts`.
RescuedWork read_rescue(const changes::SaveFile& rescue, const changes::WorldFacts& facts,
                        const changes::SaveFile* save);

}  // namespace inward::game
