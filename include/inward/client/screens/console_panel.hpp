#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "inward/client/ui/gui.hpp"
#include "inward/client/ui/text_line.hpp"
#include "inward/game/commands/console.hpp"

namespace inward::client {

/// The console on screen. It keeps its log and its history while it is closed.
class ConsolePanel {
public:
    /// Returns the line when Enter is pressed.
    std::optional<std::string> compose(Gui& gui);
    void show_reply(const game::Reply& reply);
    void show_printed(std::string line) { log(std::move(line), look::accent); }

private:
    struct Entry {
        std::string text;
        Ink ink;
    };

    void recall(std::size_t index);
    void log(std::string text, Ink ink);

    TextLine line_;
    std::vector<std::string> history_;
    std::size_t recalled_ = 0;
    std::deque<Entry> log_{{"Type help for the commands. Esc closes.", look::faint}};
    /// The newest entries, which the player has scrolled away from.
    int hidden_ = 0;
};

}  // namespace inward::client
