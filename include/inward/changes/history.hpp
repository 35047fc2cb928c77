#pragma once

#include <deque>
#include <vector>

#include "inward/changes/chunk_changes.hpp"

namespace inward::changes {

inline constexpr std::size_t max_undo_steps = 10'000;
inline constexpr std::size_t max_undo_bytes = std::size_t{64} << 20;

/// The blocks that an edit put into the player's pack, or with a count below zero took from it.
struct Gain {
    Gain() = default;
    Gain(content::Item of, int number) : item(of), count(number) {}

    content::Item item;
    int count = 0;
};

/// A parcel that an edit picked up from its first cell, or put down there.
struct Transfer {
    Parcel parcel = 0;
    bool picked_up = false;
};

/// Undo and redo. An entry holds what some cells would have if it were applied, and applying it
/// swaps that with what they have, so one entry serves in both directions. An entry is one step,
/// which is kept or forgotten whole.
template <class ChunkHandle>
class History {
public:
    struct Part {
        ChunkHandle chunk;
        std::vector<Change> changes;
    };

    struct Entry {
        std::vector<Part> parts;
        Gain gain{};
        Transfer transfer{};
    };

    /// Adds an entry that has just been applied, and forgets what could be redone. The newest entry
    /// does not count against the bytes, so that it can be undone whatever its size.
    void record(Entry entry) {
        while (entries_.size() > done_) {
            bytes_ -= size_of(entries_.back());
            entries_.pop_back();
        }
        while (entries_.size() >= max_undo_steps || bytes_ > max_undo_bytes) {
            bytes_ -= size_of(entries_.front());
            entries_.pop_front();
        }
        bytes_ += size_of(entry);
        entries_.push_back(std::move(entry));
        done_ = entries_.size();
    }

    /// Null if there is none.
    const Entry* next_undo() const { return done_ > 0 ? &entries_[done_ - 1] : nullptr; }
    const Entry* next_redo() const { return done_ < entries_.size() ? &entries_[done_] : nullptr; }

    /// False if there is nothing to undo. If `apply(Entry&)` throws, the entry is still the next.
    template <class Apply>
    bool undo(Apply&& apply) {
        if (done_ == 0) return false;
        apply(entries_[done_ - 1]);
        --done_;
        return true;
    }

    template <class Apply>
    bool redo(Apply&& apply) {
        if (done_ == entries_.size()) return false;
        apply(entries_[done_]);
        ++done_;
        return true;
    }

private:
    static std::size_t size_of(const Entry& entry) {
        std::size_t bytes = sizeof entry;
        for (const Part& part : entry.parts)
            bytes += sizeof part + part.changes.size() * sizeof(Change);
        return bytes;
    }

    std::deque<Entry> entries_;
    std::size_t done_ = 0;
    std::size_t bytes_ = 0;
};

}  // namespace inward::changes
