#pragma once

#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

namespace inward::render {

/// Gives each of some shared things a small number, which it keeps for as long as it lives.
template <class Thing>
class Slots {
public:
    std::optional<int> find(const std::shared_ptr<const Thing>& thing) const {
        const auto found = taken_.find(thing.get());
        return found != taken_.end() ? std::optional(found->second.slot) : std::nullopt;
    }

    /// It is `room` or more only if all below that are in use.
    int add(const std::shared_ptr<const Thing>& thing, int room) {
        if (free_.empty() && count_ >= room) reclaim();
        if (free_.empty()) free_.push_back(count_++);
        const int slot = free_.back();
        free_.pop_back();
        taken_[thing.get()] = {thing, slot};
        return slot;
    }

private:
    struct Taken {
        /// Things come from `make_shared`, so this keeps a dead one's address from being used
        /// again.
        std::weak_ptr<const Thing> thing;
        int slot = 0;
    };

    void reclaim() {
        std::erase_if(taken_, [this](const auto& entry) {
            if (entry.second.thing.expired()) free_.push_back(entry.second.slot);
            return entry.second.thing.expired();
        });
    }

    std::unordered_map<const Thing*, Taken> taken_;
    std::vector<int> free_;
    int count_ = 0;
};

}  // namespace inward::render
