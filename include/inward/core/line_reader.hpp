#pragma once

#include <filesystem>
#include <fstream>
#include <optional>
#include <sstream>
#include <string>

namespace inward::inline core {

/// Reads text as `clean_text` would, but gives each line as soon as it is whole, so that another
/// program can hold a conversation.
class LineReader {
public:
    /// A line of over `limit` bytes comes cut short, but still over it.
    LineReader(std::istream& in, std::size_t limit);

    std::optional<std::string> next();
    std::size_t number() const { return number_; }

private:
    std::streambuf* source_;
    std::stringbuf converted_;
    std::size_t limit_;
    bool after_return_ = false;
    std::size_t number_ = 0;
};

/// An Error names a file that cannot be read.
std::ifstream open_to_read(const std::filesystem::path& file);

}  // namespace inward::inline core
