// Small screens that others open.
#pragma once

#include <filesystem>
#include <string>

#include "inward/client/ui/gui.hpp"

namespace inward::client {

/// Of seconds since 1970.
std::string local_date(std::int64_t seconds);

struct Answer {
    std::string label;
    std::function<void()> act;
    char letter = 0;
};

/// It adds Cancel, and closes before an answer acts. Enter gives the first answer, or if the
/// matter is `grave`, Cancel.
Gui::Screen question(const std::string& heading, const std::string& text,
                     std::vector<Answer> answers, bool grave = false);

/// These two stay open, and show the Error, if `accept` fails.
Gui::Screen prompt(std::string heading, std::string suggestion, std::string verb,
                   std::function<void(const std::string&)> accept);
enum class Choosing { file, folder };
/// Lists folders, and files whose names have one of the endings. With none, a folder is chosen.
Gui::Screen file_browser(std::string heading, std::vector<std::string> endings, std::string verb,
                         std::function<void(const std::filesystem::path&)> accept,
                         Choosing choosing = Choosing::file);

/// A whole frame that shows only how far a long wait has come.
void paint_progress(const Painter& paint, std::string_view what, double fraction, bool cancellable);

}  // namespace inward::client
