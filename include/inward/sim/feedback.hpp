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
        arrival
    };

    Kind kind;
    /// The block that it happened to, if any.
    Cell block{};
};

/// What play gives the player to read and to hear. Play never depends on it.
class Feedback {
public:
    explicit Feedback(Reporter tell) : tell_(std::move(tell)) {}

    void tell(const std::string& message) const { tell_(message); }
    /// With nobody listening, only the first few are kept.
    void note(PlayEvent::Kind kind, Cell block = {}) {
        constexpr std::size_t most_waiting = 32;
        if (waiting_.size() < most_waiting) waiting_.push_back({kind, block});
    }
    std::vector<PlayEvent> take() { return std::exchange(waiting_, {}); }

private:
    Reporter tell_;
    std::vector<PlayEvent> waiting_;
};

}  // namespace inward::sim
