// The change objects of carried blocks. docs/architecture.md says how they extend the rules.
#include <algorithm>
#include <limits>
#include <map>

#include "inward/changes/changes.hpp"

namespace inward::changes {
namespace {

/// A chunk on its way into a parcel.
struct Wrapped {
    ChunkName name;
    SharedChanges changes;
    ParcelLabel label;
    /// Its marked children follow each other in the list from here.
    std::size_t first_child = 0;
    /// What it became, which is nothing if all its edits were undone.
    Parcel parcel = 0;
};

void add_edits(ParcelLabel& label, std::uint64_t edits) {
    label.edits =
        static_cast<std::uint32_t>(std::min<std::uint64_t>(label.edits + edits, UINT32_MAX));
}

}  // namespace

bool Changes::has_parcel(Parcel number) const {
    if (!has_sound_turn(number)) return false;
    number = unturned(number);
    return parcels_.contains(number) || (being_saved_ && being_saved_->parcels.contains(number)) ||
           (save_ && save_->has_chunk(parcel_link(number).name()));
}

SharedChanges Changes::parcel(Parcel number) const {
    if (number != unturned(number) && has_parcel(number))
        return std::make_shared<ChunkChanges>(parcel(unturned(number))->turned(turn_of(number)));
    if (const auto found = parcels_.find(number); found != parcels_.end()) return found->second;
    if (being_saved_ && being_saved_->parcels.contains(number))
        return being_saved_->parcels.at(number);
    if (!has_parcel(number)) fail("this world has no parcel ", number);
    return find(parcel_link(number).name());
}

Parcel Changes::shared_parcel(Parcel number) const {
    const Parcel first = parcel_with(content_of(*parcel(unturned(number))));
    return first != 0 ? renumbered(number, first) : number;
}

Parcel Changes::take_numbers(std::size_t count) {
    if (count + last_parcel_ > most_parcels)
        fail("this world has reached the limit of ", most_parcels, " parcels");
    return std::exchange(last_parcel_, last_parcel_ + static_cast<Parcel>(count));
}

Changes::ParcelIndex& Changes::parcel_index() const {
    if (parcel_index_) return *parcel_index_;
    ParcelIndex index;
    if (save_) {
        for (const auto& [number, content] : save_->parcels()) index.emplace(content, number);
    }
    return parcel_index_.emplace(std::move(index));
}

Hash Changes::content_of(const ChunkChanges& parcel) const {
    return parcel_content(parcel.to_file(types()));
}

Parcel Changes::parcel_with(const Hash& content) const {
    const auto found = parcel_index().find(content);
    if (found == parcel_index().end()) return 0;
    try {
        parcel(found->second);
        return found->second;
    } catch (const Error&) {
        // Sharing it would spread its damage.
        return 0;
    }
}

Parcel Changes::add_parcel(const ChunkChanges& parcel, const Hash& content) {
    const Parcel number = parcel.link().stamp;
    Parcel& first = parcel_index().try_emplace(content, number).first->second;
    first = std::min(first, number);
    parcels_[number] = std::make_shared<ChunkChanges>(parcel);
    return number;
}

Parcel Changes::add_part(const ChunkChanges& part) {
    const Hash content = content_of(part);
    const Parcel equal = parcel_with(content);
    return equal != 0 ? equal : add_parcel(part, content);
}

Parcel Changes::add_whole(const ChunkChanges& whole, std::span<const Parcel> in_hand) {
    const Hash content = content_of(whole);
    for (const Parcel held : in_hand) {
        if (has_parcel(held) && content_of(*parcel(unturned(held))) == content)
            return unturned(held);
    }
    return add_parcel(whole, content);
}

void Changes::take_back_parcels(bool saved) {
    ParcelObjects newer = std::exchange(parcels_, std::move(being_saved_->parcels));
    if (saved) {
        for (const Parcel number : being_saved_->stored) parcels_.erase(number);
    }
    // Also after a failure, since the write may have reached the disk all the same.
    parcels_.merge(being_saved_->collected);
    parcels_.merge(newer);
}

Parcel Changes::wrap(const ChunkName& name, SharedChanges changes, Provenance provenance,
                     std::span<const Parcel> in_hand) {
    std::vector<Wrapped> chunks{{name, std::move(changes), {0, std::move(provenance)}}};
    for (std::size_t at = 0; at < chunks.size(); ++at) {
        const SharedChanges own = chunks[at].changes;
        chunks[at].first_child = chunks.size();
        add_edits(chunks[at].label, own->work_count());
        for (const Change& change : own->all()) {
            const SharedChanges begun_as =
                change.parcel != 0 ? parcel(change.marked ? change.parcel : unturned(change.parcel))
                                   : nullptr;
            if (change.marked) {
                const ChunkName child = child_name(chunks[at].name, change.step, change.stamp);
                chunks.push_back({child,
                                  find(child),
                                  {0, begun_as ? begun_as->label()->provenance : std::nullopt}});
            } else if (begun_as) {
                add_edits(chunks[at].label, begun_as->label()->edits);
            }
        }
    }

    const Parcel before = take_numbers(chunks.size());
    for (std::size_t at = chunks.size(); at-- > 0;) {
        Wrapped& chunk = chunks[at];
        std::vector<Change> cells(chunk.changes->all().begin(), chunk.changes->all().end());
        std::size_t child = chunk.first_child;
        for (Change& cell : cells) {
            // How often a block was replaced must not tell equal parcels apart.
            cell.stamp = cell.replaced() ? 1 : 0;
            if (!std::exchange(cell.marked, false)) continue;
            cell.parcel = chunks[child].parcel;
            add_edits(chunk.label, chunks[child++].label.edits);
        }
        const ChunkChanges made = chunk.changes->exchanged(cells).moved(
            parcel_link(before + static_cast<Parcel>(chunks.size() - at)), chunk.label);
        if (at == 0) {
            chunk.parcel = add_whole(made, in_hand);
        } else if (!made.empty() || made.provenance() != nullptr) {
            chunk.parcel = add_part(made);
        }
    }
    return chunks.front().parcel;
}

Parcel Changes::adopt(const NamedChunkFiles& files, std::span<const Parcel> in_hand) {
    for (const auto& [name, file] : files) const ChunkChanges sound(file, types());
    const Parcel before = take_numbers(files.size());
    // What each of the bundle's numbers has become.
    std::vector<Parcel> numbers{0};
    for (auto [name, file] : files) {
        file.link = parcel_link(before + file.link.stamp);
        for (SavedParcel& held : file.parcels)
            held.parcel = renumbered(held.parcel, numbers.at(unturned(held.parcel)));
        const ChunkChanges made(file, types());
        numbers.push_back(numbers.size() == files.size() ? add_whole(made, in_hand)
                                                         : add_part(made));
    }
    return numbers.back();
}

Parcel Changes::add(const ChunkChanges& changes, std::optional<Provenance> provenance) {
    ParcelLabel label{0, std::move(provenance)};
    add_edits(label, changes.work_count());
    for (const Change& change : changes.all()) {
        if (change.parcel != 0) add_edits(label, parcel(unturned(change.parcel))->label()->edits);
    }
    return add_part(changes.moved(parcel_link(take_numbers(1) + 1), std::move(label)));
}

void renumber_parcels(NamedChunkFiles& files, const std::function<Parcel(Parcel)>& number_for) {
    for (auto& [name, file] : files) {
        for (SavedParcel& held : file.parcels)
            held.parcel = renumbered(held.parcel, number_for(unturned(held.parcel)));
        if (!file.label) continue;
        file.link = parcel_link(number_for(file.link.stamp));
        name = file.link.name();
    }
}

NamedChunkFiles bundle(Parcel parcel, const std::function<ChunkFile(Parcel)>& file_of) {
    // A parcel holds only lower numbers, so going down the map meets every one.
    std::map<Parcel, Parcel, std::greater<>> numbers{{unturned(parcel), 0}};
    NamedChunkFiles files;
    for (const auto& entry : numbers) {
        files.emplace_back(ChunkName(), file_of(entry.first));
        for (const SavedParcel& held : files.back().second.parcels)
            numbers.emplace(unturned(held.parcel), 0);
    }
    auto next = static_cast<Parcel>(files.size());
    for (auto& entry : numbers) entry.second = next--;
    std::ranges::reverse(files);
    renumber_parcels(files, [&](Parcel number) { return numbers.at(number); });
    return files;
}

}  // namespace inward::changes
