#pragma once

#include <algorithm>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "inward/core/error.hpp"

namespace inward::game {

/// Messages from any thread, waiting for the main one. A repeat of one that is waiting is dropped,
/// and so is all that comes after the first few hundred.
class Mailbox {
public:
    void post(const std::string& message) {
        const std::scoped_lock lock(mutex_);
        if (messages_.size() < most_waiting &&
            std::ranges::find(messages_, message) == messages_.end())
            messages_.push_back(message);
    }
    Reporter reporter() {
        return [this](const std::string& message) { post(message); };
    }
    std::vector<std::string> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(messages_, {});
    }

private:
    static constexpr std::size_t most_waiting = 200;

    std::mutex mutex_;
    std::vector<std::string> messages_;
};

struct Mailboxes {
    /// What the player should read.
    Mailbox notices;
    /// What went wrong in the background.
    Mailbox problems;
    /// What scripts have printed.
    Mailbox printed;
};

}  // namespace inward::game
