#include <fstream>
#include <iostream>
#include <sstream>

#include "inward/core/text.hpp"
#include "inward/render/photographer.hpp"
#include "subcommands.hpp"

namespace inward {
namespace {

/// Gives each line as soon as it is whole, so that another program can hold a conversation.
class LineReader {
public:
    explicit LineReader(std::istream& in) : source_(in.rdbuf()) {
        // Only UTF-16 begins with these bytes, and that has to be read whole.
        const int first = source_->sgetc();
        if (first != 0xff && first != 0xfe) return;
        converted_.str(clean_text(std::string(std::istreambuf_iterator(in), {})));
        source_ = &converted_;
    }

    /// A line over the limit comes cut short, but still over it.
    std::optional<std::string> next() {
        int letter = source_->sbumpc();
        if (std::exchange(after_return_, false) && letter == '\n') letter = source_->sbumpc();
        if (letter == EOF) return std::nullopt;
        std::string line;
        for (; letter != EOF && letter != '\n' && letter != '\r'; letter = source_->sbumpc()) {
            if (line.size() <= max_line_bytes) line += static_cast<char>(letter);
        }
        after_return_ = letter == '\r';
        return ++number_ == 1 && line.size() <= max_line_bytes ? clean_text(line) : line;
    }

    std::size_t number() const { return number_; }

private:
    std::streambuf* source_;
    std::stringbuf converted_;
    bool after_return_ = false;
    std::size_t number_ = 0;
};

std::ifstream open_script(const std::filesystem::path& file) {
    std::error_code ignored;
    if (is_directory(file, ignored)) fail("cannot read ", file.string(), ": it is a folder");
    std::ifstream in(file, std::ios::binary);
    if (!in) {
        const std::string cause = std::generic_category().message(errno);
        fail("cannot read ", file.string(), ": ", cause);
    }
    return in;
}

}  // namespace

int run_script(const Options& options, const OptionalPath& file, const OptionalPath& save) {
    const bool from_file = file && *file != "-";
    std::ifstream opened = from_file ? open_script(*file) : std::ifstream();
    Resources resources;
    Game game(options.setup(save), resources);
    Console console(game);
    std::optional<Photographer> photographer;
    const auto take = [&](Size size) {
        return (photographer ? *photographer : photographer.emplace(game)).take(size);
    };
    console.add(screenshot_command(take, [] { return Size(); }));

    int status = exit_done;
    LineReader lines(from_file ? opened : std::cin);
    while (const std::optional<std::string> line = lines.next()) {
        const std::optional<Reply> reply = console.run(*line);
        complain_of_problems(game);
        if (!reply) continue;
        std::cout << to_line(*reply) << std::endl;
        if (succeeded(*reply)) continue;
        complain(concat(from_file ? file->string() : "standard input", ":", lines.number(), ": ",
                        reply->at("error").get<std::string>()));
        status = exit_failed;
    }
    return status;
}

}  // namespace inward
