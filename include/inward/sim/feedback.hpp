#pragma once

#include <utility>
#include <vector>

#include "inward/core/cell.hpp"
#include "inward/core/error.hpp"

namespace inward::sim {

struct PlayEvent {
    enum class Kind {
        step,
        landing,
        splash,
        strike,
        breaking,
        placing,
        bite,
        harm,
        craft,
        arrival,
        blow,
        click,
        note,
    };

    Kind kind;
    /// The block that it happened to, if any.
    Cell block{};
    /// Above its usual pitch, and in seconds from now.
    double semitones = 0;
    double delay = 0;
};

/// What play gives the player to read and to hear. Play never depends on it.
class Feedback {
public:
    explicit Feedback(Reporter tell) : tell_(std::move(tell)) {}

    void tell(const std::string& message) const { tell_(message); }
    /// With nobody listening, only the first few are kept.
    void note(const PlayEvent& event) {
        constexpr std::size_t most_waiting = 32;
        if (waiting_.size() < most_waiting) waiting_.push_back(event);
    }
    void note(PlayEvent::Kind kind, Cell block = {}) { note(PlayEvent{kind, block}); }
    std::vector<PlayEvent> take() { return std::exchange(waiting_, {}); }

private:
    Reporter tell_;
    std::vector<PlayEvent> waiting_;
};

}  // namespace inward::sim
