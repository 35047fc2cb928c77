#include "inward/game/saving/rescued_work.hpp"

#include <algorithm>

#include "inward/changes/changes.hpp"
#include "inward/changes/storage/reachable.hpp"
#include "inward/game/facts.hpp"
#include "inward/sim/play_state.hpp"

namespace inward::game {
namespace {

/// The save may have gone on since, and given the same numbers to other parcels.
void keep_parcels_apart(changes::SaveOverlay& rescued, const changes::SaveFile& save) {
    const std::map<Parcel, Hash> theirs = save.parcels();
    const bool clash = std::ranges::any_of(rescued.chunks, [&](const auto& chunk) {
        const changes::ChunkFile& file = chunk.second;
        const auto same_number = file.label ? theirs.find(file.link.stamp) : theirs.end();
        return same_number != theirs.end() && same_number->second != changes::parcel_content(file);
    });
    if (!clash) return;
    const Parcel taken = save.state().parcels;
    if (std::uint64_t{rescued.state.parcels} + taken > changes::most_parcels)
        fail("it has too many parcels");
    const auto number_for = [taken](Parcel number) { return number + taken; };
    changes::renumber_parcels(rescued.chunks, number_for);
    sim::renumber_parcels(rescued.state, number_for);
}

std::size_t count_differing_edits(const changes::ChunkFile& one, const changes::ChunkFile& other) {
    std::map<Step, std::vector<std::tuple<std::uint16_t, std::uint32_t, changes::Stamp>>> by_step;
    for (const changes::ChunkFile* const file : {&one, &other}) {
        for (const auto& [step, cell, stamp] : file->edits)
            by_step[step].emplace_back(cell.type, cell.variant, stamp);
    }
    return std::ranges::count_if(by_step, [](const auto& entry) {
        return entry.second.size() == 1 || entry.second[0] != entry.second[1];
    });
}

std::optional<changes::ChunkFile> readable_chunk(const changes::SaveFile* save,
                                                 const changes::ChunkName& name) {
    try {
        if (save != nullptr && save->has_chunk(name)) return save->chunk(name);
    } catch (const Error&) {
        // Play reports that if it goes there.
    }
    return std::nullopt;
}

/// A rescue begins as a copy of the save, so it may have the same damage. That is left out.
changes::NamedChunkFiles rescued_chunks(const changes::SaveFile& rescue,
                                        const changes::SaveFile* save) {
    std::set<changes::ChunkName> damaged;
    changes::NamedChunkFiles chunks =
        changes::reachable_chunks(rescue.state(), [&](const changes::ChunkName& name) {
            try {
                return rescue.chunk(name);
            } catch (const Error&) {
                if (save == nullptr || readable_chunk(save, name)) throw;
                damaged.insert(name);
                return changes::ChunkFile();
            }
        });
    std::erase_if(chunks, [&](const auto& chunk) { return damaged.contains(chunk.first); });
    return chunks;
}

}  // namespace

RescuedWork read_rescue(const changes::SaveFile& rescue, const changes::WorldFacts& facts,
                        const changes::SaveFile* save) {
    // Each may have imported other packs, and then they number their types differently.
    const bool fits = save == nullptr || rescue.facts().extends(save->facts()) ||
                      save->facts().extends(rescue.facts());
    if (!rescue.facts().same_world(facts) || !fits) {
        fail(rescue.path().string(),
             " is from a world with another seed or other packs; 'world import' "
             "makes a world of it");
    }
    expect_supported(rescue.facts(), rescue.state(), rescue.path());
    RescuedWork work{{rescue.state(), rescued_chunks(rescue, save)}};
    if (save != nullptr) {
        keep_parcels_apart(work.overlay, *save);
        // A rescue has the serial that the next save would have had.
        work.saved_since = save->state().revision.serial >= rescue.state().revision.serial;
    }

    changes::NamedChunkFiles differing;
    for (auto& [name, chunk] : work.overlay.chunks) {
        const std::optional<changes::ChunkFile> was = readable_chunk(save, name);
        if (was && changes::encode_chunk_file(*was) == changes::encode_chunk_file(chunk)) continue;
        if (!chunk.label)
            work.edits += count_differing_edits(chunk, was.value_or(changes::ChunkFile()));
        differing.emplace_back(name, std::move(chunk));
    }
    work.overlay.chunks = std::move(differing);
    return work;
}

}  // namespace inward::game
