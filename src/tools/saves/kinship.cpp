#include "kinship.hpp"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace inward::tools {
namespace {

/// About a second's worth, which is enough for a block that was replaced hundreds of times.
constexpr std::int64_t most_guesses = 20'000'000;
constexpr std::int64_t most_stamps = 1000;

class KinSearch {
public:
    KinSearch(const changes::RecoveredRecords& recovered, const changes::SaveState& state)
        : recovered_(recovered), state_(state) {
        for (const auto* const chunks : {&recovered.chunks, &recovered.older_chunks}) {
            for (const auto& [name, file] : *chunks) {
                if (name != changes::root_chunk_name && !file.label)
                    links_.emplace(name, file.link);
                for (const changes::ChunkLink& child : changes::marked_children(file, name))
                    links_.emplace(child.name(), child);
            }
        }
        std::set<changes::ChunkName> names = recovered.names;
        names.insert(changes::root_chunk_name);
        for (const auto& [name, link] : links_) names.insert({name, link.parent});
        for (const changes::ChunkName& name : names) {
            if (recovered.chunks.contains(name) || recovered.pack_records.contains(name)) continue;
            lost_.push_back(name);
            if (!links_.contains(name) && name != changes::root_chunk_name) unlinked_.insert(name);
        }
    }

    Kinship run() && {
        const std::int64_t stamps = std::clamp<std::int64_t>(
            most_guesses / chunk_cells / (1 + std::ssize(lost_)), 2, most_stamps);
        bool adrift = any_adrift();
        for (changes::Stamp stamp = 0; adrift && stamp < stamps; ++stamp) {
            if (try_stamp(stamp)) adrift = any_adrift();
        }

        const std::set<changes::ChunkName> discarded(state_.discarded.begin(),
                                                     state_.discarded.end());
        Kinship kinship;
        for (const auto& [name, link] : links_) {
            if (!recovered_.chunks.contains(link.parent) && !discarded.contains(name))
                kinship[link.parent].push_back(link);
        }
        for (auto& [parent, children] : kinship) {
            std::ranges::sort(children, {}, [](const changes::ChunkLink& link) {
                return std::pair(link.step, link.stamp);
            });
        }
        return kinship;
    }

private:
    /// Whether a known chunk hangs from one whose own place is still unknown.
    bool any_adrift() const {
        return std::ranges::any_of(
            links_, [&](const auto& entry) { return unlinked_.contains(entry.second.parent); });
    }

    bool try_stamp(changes::Stamp stamp) {
        const std::size_t before = unlinked_.size();
        for (const changes::ChunkName& parent : lost_) {
            for (int index = 0; index < chunk_cells; ++index) {
                const changes::ChunkLink guess{parent, Step(index), stamp};
                const changes::ChunkName name = guess.name();
                if (unlinked_.erase(name) != 0) links_.emplace(name, guess);
            }
        }
        return unlinked_.size() < before;
    }

    const changes::RecoveredRecords& recovered_;
    const changes::SaveState& state_;
    std::map<changes::ChunkName, changes::ChunkLink> links_;
    std::vector<changes::ChunkName> lost_;
    std::unordered_set<changes::ChunkName, HashBits> unlinked_;
};

}  // namespace

Kinship find_kinship(const changes::RecoveredRecords& recovered, const changes::SaveState& state) {
    return KinSearch(recovered, state).run();
}

}  // namespace inward::tools
