#include "inward/core/line_reader.hpp"

#include <utility>

#include "inward/core/error.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"

namespace inward::inline core {

LineReader::LineReader(std::istream& in, std::size_t limit) : source_(in.rdbuf()), limit_(limit) {
    // Only UTF-16 begins with these bytes, and that has to be read whole.
    const int first = source_->sgetc();
    if (first != 0xff && first != 0xfe) return;
    converted_.str(clean_text(std::string(std::istreambuf_iterator(in), {})));
    source_ = &converted_;
}

std::optional<std::string> LineReader::next() {
    int letter = source_->sbumpc();
    if (std::exchange(after_return_, false) && letter == '\n') letter = source_->sbumpc();
    if (letter == EOF) return std::nullopt;
    std::string line;
    for (; letter != EOF && letter != '\n' && letter != '\r'; letter = source_->sbumpc()) {
        if (line.size() <= limit_) line += static_cast<char>(letter);
    }
    after_return_ = letter == '\r';
    return ++number_ == 1 && line.size() <= limit_ ? clean_text(line) : line;
}

std::ifstream open_to_read(const std::filesystem::path& file) {
    std::error_code ignored;
    if (is_directory(file, ignored)) fail("cannot read ", file.string(), ": it is a folder");
    std::ifstream in(file, std::ios::binary);
    if (!in) fail_with_errno("read", file);
    return in;
}

}  // namespace inward::inline core
