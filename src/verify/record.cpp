#include "inward/verify/record.hpp"

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward {
namespace {

constexpr std::string_view record_heading = "inward-record 1";
constexpr std::size_t sample_words = 8;

std::string hex_column(const std::string& word, std::string_view name, std::size_t digits) {
    if (word.size() == digits && word.find_first_not_of("0123456789abcdef") == std::string::npos)
        return word;
    fail("the ", name, " column is ", quote(word), ", not ", digits, " hex digits");
}

Sample parse_sample(const std::vector<std::string>& words) {
    if (words.size() != sample_words)
        fail("a chunk's line has ", sample_words, " columns, not ", words.size());
    if (words[3] != "generated" && words[3] != "placed")
        fail("expected generated or placed, not ", quote(words[3]));
    Sample sample{parse_path(words[0]),
                  words[3] == "placed",
                  {words[2], hex_column(words[4], "lineage", 8),
                   hex_column(words[5], "neighbours", 8), hex_column(words[6], "seed", 8),
                   hex_column(words[7], "layers", 16), hex_column(words[1], "hash", 32)}};
    if (sample.placed && sample.path.empty()) fail("the root cannot be placed");
    return sample;
}

/// Reads the lines of a record in their fixed order: heading, seed, world, count, chunks.
class RecordParser {
public:
    void read(const std::vector<std::string>& words) {
        switch (lines_++) {
            case 0:
                if (join(words, " ") != record_heading) fail("expected '", record_heading, "'");
                break;
            case 1:
                record_.seed = WorldSeed{number(words, "seed")};
                break;
            case 2:
                record_.world = value(words, "world");
                break;
            case 3:
                count_ = number(words, "chunks");
                break;
            default:
                record_.samples.push_back(parse_sample(words));
        }
    }

    Record finish() && {
        if (record_.samples.empty()) fail("it holds no chunks");
        if (std::ssize(record_.samples) != count_) {
            fail("it holds ", record_.samples.size(), " chunks, and says that it has ", count_);
        }
        return std::move(record_);
    }

private:
    static const std::string& value(const std::vector<std::string>& words, std::string_view key) {
        if (words.size() != 2 || words[0] != key) fail("expected '", key, "' and its value");
        return words[1];
    }
    static std::int64_t number(const std::vector<std::string>& words, std::string_view key) {
        const std::optional<std::int64_t> found = parse_integer(value(words, key));
        if (!found) fail(quote(words[1]), " is not a whole number");
        return *found;
    }

    Record record_;
    int lines_ = 0;
    std::int64_t count_ = 0;
};

}  // namespace

std::string format_record(const Record& record) {
    std::string text = concat(record_heading, "\nseed ", static_cast<std::int64_t>(record.seed),
                              "\nworld ", record.world, "\nchunks ", record.samples.size(),
                              "\n# path hash block how lineage neighbours seed layers\n");
    for (const Sample& sample : record.samples) {
        const Outcome& outcome = sample.outcome;
        text += concat(format_path(sample.path), ' ', outcome.hash, ' ', outcome.block,
                       sample.placed ? " placed " : " generated ", outcome.lineage, ' ',
                       outcome.neighbours, ' ', outcome.seed, ' ', outcome.layers, '\n');
    }
    return text;
}

Record parse_record(std::string_view bytes, std::string_view file) {
    const std::string text = lower_case(clean_text(bytes));
    RecordParser parser;
    std::size_t number = 0;
    try {
        for (const std::string_view line : split(text, '\n')) {
            ++number;
            if (!trim(line).empty() && !trim(line).starts_with('#')) parser.read(split_words(line));
        }
        return std::move(parser).finish();
    } catch (const Error& error) {
        fail(file, ":", number, ": ", error.what());
    }
}

}  // namespace inward
