#pragma once

#include <deque>
#include <string>

#include "inward/client/ui/painter.hpp"

namespace inward::client {

/// Lines that show for a few seconds, over the world or over a screen.
class Messages {
public:
    /// False if it was showing already.
    bool say(std::string text, bool is_problem = false);
    /// Those that begin so.
    void withdraw(std::string_view heading);
    void pass(double seconds);
    bool empty() const { return messages_.empty(); }
    /// Upward from a height.
    void paint(const Painter& painter, float bottom) const;

private:
    struct Message {
        std::string text;
        bool is_problem = false;
        double seconds_left = 0;
    };

    std::deque<Message> messages_;
};

}  // namespace inward::client
