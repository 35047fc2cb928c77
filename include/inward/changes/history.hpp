#pragma once

#include <algorithm>
#include <deque>
#include <vector>

#include "inward/changes/chunk_changes.hpp"

namespace inward::changes {

inline constexpr std::size_t max_undo_steps = 10'000;
inline constexpr std::size_t max_undo_bytes = std::size_t{64} << 20;

/// How an edit went through the player's pack.
struct Payment {
    /// What it takes out of the world goes into the pack, and what it puts in comes from there.
    bool paid = false;
    /// The parcels among that: those gained, or with a count below zero those put down.
    content::Stack parcels{};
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
        /// By rising step. A cell of `changes` that is not among them has none.
        std::vector<CellState> states{};
        /// It is no part of the edit itself, but fell into or out of one of its cells.
        bool followed = false;

        bool has(Step step) const {
            return std::ranges::binary_search(changes, step, {}, &Change::step);
        }
    };

    struct Entry {
        bool has(const ChunkHandle& chunk, Step step) const {
            return std::ranges::any_of(
                parts, [&](const Part& part) { return part.chunk == chunk && part.has(step); });
        }

        std::vector<Part> parts;
        Payment payment{};
        Transfer transfer{};
    };

    /// Adds an entry that has just been applied, and forgets what could be redone. The newest entry
    /// does not count against the bytes, so that it can be undone whatever its size.
    void record(Entry entry) {
        forget_redo();
        while (entries_.size() >= max_undo_steps || bytes_ > max_undo_bytes) forget_oldest();
        bytes_ += size_of(entry);
        entries_.push_back(std::move(entry));
        ++done_;
    }

    /// Adds the two cells of a move, as they were before it, to the newest of the last few steps
    /// that has one of them. Undoing that then takes the move back too.
    void follow_move(Part from, Part to) {
        constexpr std::size_t steps_searched = 16;
        constexpr std::size_t most_parts = 1024;
        forget_redo();
        for (std::size_t back = 1; back <= std::min(done_, steps_searched); ++back) {
            Entry& entry = entries_[done_ - back];
            const auto has = [&](const Part& end) {
                return entry.has(end.chunk, end.changes[0].step);
            };
            if (entry.parts.size() >= most_parts || !(has(from) || has(to))) continue;
            for (Part* const part : {&from, &to}) {
                if (has(*part)) continue;
                part->followed = true;
                bytes_ += size_of(*part);
                entry.parts.push_back(std::move(*part));
            }
            return;
        }
    }

    void forget_redo() {
        for (; entries_.size() > done_; entries_.pop_back()) bytes_ -= size_of(entries_.back());
    }

    /// Forgets the newest step with a part that is `stale(Part)`, and all before it.
    template <class Test>
    void forget_through(Test&& stale) {
        const auto is_stale = [&](const Entry& entry) {
            return std::ranges::any_of(entry.parts, stale);
        };
        if (std::any_of(entries_.begin() + done_, entries_.end(), is_stale)) forget_redo();
        for (auto count =
                 entries_.rend() - std::find_if(entries_.rbegin(), entries_.rend(), is_stale);
             count > 0; --count)
            forget_oldest();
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
    /// States are left out, since their size changes with each swap.
    static std::size_t size_of(const Part& part) {
        return sizeof part + part.changes.size() * sizeof(Change);
    }

    static std::size_t size_of(const Entry& entry) {
        std::size_t bytes = sizeof entry;
        for (const Part& part : entry.parts) bytes += size_of(part);
        return bytes;
    }

    void forget_oldest() {
        bytes_ -= size_of(entries_.front());
        entries_.pop_front();
        --done_;
    }

    std::deque<Entry> entries_;
    std::size_t done_ = 0;
    std::size_t bytes_ = 0;
};

}  // namespace inward::changes
