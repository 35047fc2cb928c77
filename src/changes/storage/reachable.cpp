#include "inward/changes/storage/reachable.hpp"

#include <set>

namespace inward::changes {

NamedChunkFiles reachable_chunks(const SaveState& state,
                                 const std::function<ChunkFile(const ChunkName&)>& file_of) {
    NamedChunkFiles chunks;
    std::set<Parcel> seen;
    const auto add = [&](const ChunkName& name) { chunks.emplace_back(name, file_of(name)); };
    const auto add_parcel = [&](Parcel parcel) {
        if (seen.insert(unturned(parcel)).second) add(parcel_link(parcel).name());
    };
    if (state.edited) add(root_chunk_name);
    for (const Parcel parcel : parcels_in_hand(state)) add_parcel(parcel);
    for (std::size_t done = 0; done < chunks.size();) {
        // A copy, since the list grows meanwhile.
        const auto [name, file] = NamedChunkFiles::value_type(chunks[done++]);
        for (const ChunkLink& child : marked_children(file, name)) add(child.name());
        for (const SavedParcel& held : file.parcels) add_parcel(held.parcel);
    }
    return chunks;
}

NamedChunkFiles reachable_chunks(const SaveFile& save) {
    return reachable_chunks(save.state(), [&](const ChunkName& name) { return save.chunk(name); });
}

}  // namespace inward::changes
