#pragma once

#include <deque>
#include <vector>

#include "inward/changes/chunk_changes.hpp"

namespace inward {

inline constexpr std::size_t max_undo_steps = 10'000;
inline constexpr std::size_t max_undo_bytes = std::size_t{64} << 20;

/// Undo and redo. An entry holds what some cells of one chunk would have if it were applied, and
/// applying it swaps that with what they have, so one entry serves in both directions.
template <class ChunkHandle>
class History {
public:
    struct Entry {
        ChunkHandle chunk;
        std::vector<Change> changes;
    };

    /// Adds an entry that has just been applied, and forgets what could be redone.
    void record(Entry entry) {
        while (entries_.size() > done_) {
            bytes_ -= size_of(entries_.back());
            entries_.pop_back();
        }
        bytes_ += size_of(entry);
        entries_.push_back(std::move(entry));
        while (entries_.size() > max_undo_steps || bytes_ > max_undo_bytes) {
            bytes_ -= size_of(entries_.front());
            entries_.pop_front();
        }
        done_ = entries_.size();
    }

    /// False if there is nothing to undo. If `apply(Entry&)` throws, the history stays as it was.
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
        return sizeof entry + entry.changes.size() * sizeof(Change);
    }

    std::deque<Entry> entries_;
    std::size_t done_ = 0;
    std::size_t bytes_ = 0;
};

}  // namespace inward
