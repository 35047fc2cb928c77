#include "inward/tools/verify/record.hpp"

#include <algorithm>
#include <tuple>

#include "base32.hpp"
#include "inward/core/error.hpp"
#include "inward/core/text.hpp"
#include "inward/generation/algorithms.hpp"

namespace inward::tools {
namespace {

constexpr std::string_view record_heading = "inward-record";
constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr std::string_view inside_mark = "inside=";
constexpr std::string_view no_cast = "alone";
/// By SampleRole.
constexpr auto role_words = std::to_array<std::string_view>({"", "aimed", "pinned"});

using Words = std::vector<std::string>;

/// A file's name as one word, with odd bytes as %xx.
std::string escape_name(std::string_view name) {
    std::string word;
    for (const char& letter : name) {
        if (content::is_identifier({&letter, 1}) || letter == '.' || letter == '/' ||
            letter == '-') {
            word += letter;
        } else {
            word += {'%', hex_digits[letter >> 4 & 15], hex_digits[letter & 15]};
        }
    }
    return word;
}

std::string unescape_name(std::string_view word) {
    std::string name;
    for (std::size_t at = 0; at < word.size(); ++at) {
        if (word[at] != '%') {
            name += word[at];
            continue;
        }
        const std::optional<std::uint32_t> byte = parse_hex(word.substr(at + 1, 2));
        if (!byte) fail("bad file name ", quote(word));
        name += static_cast<char>(*byte);
        at += 2;
    }
    return name;
}

std::string format_how(const ChunkSpot& spot) {
    if (spot.placed.empty()) return "generated";
    if (!spot.path.empty() && spot.placed.begin()->first == spot.depth()) return "placed";
    std::vector<std::string> blocks;
    for (const auto& [depth, block] : spot.placed) blocks.push_back(concat(block, '@', depth));
    return concat(inside_mark, join(blocks, ","));
}

std::string format_sample(const Sample& sample) {
    const Columns& columns = sample.columns;
    const std::string_view role = role_words[static_cast<std::size_t>(sample.role)];
    return concat(format_path(sample.spot.path), ' ', columns.hash, ' ', columns.block, ' ',
                  format_how(sample.spot), ' ', columns.lineage, ' ', columns.neighbours, ' ',
                  columns.seed, role.empty() ? "" : " ", role, '\n');
}

std::int64_t number_in(std::string_view word, std::string_view what, std::int64_t low,
                       std::int64_t high) {
    const std::optional<std::int64_t> number = parse_integer(word);
    if (!number || *number < low || *number > high)
        fail(what, " is ", quote(word), ", not a whole number from ", low, " to ", high);
    return *number;
}

ChunkSpot parse_spot(std::string_view path, std::string_view how, const std::string& block) {
    ChunkSpot spot{parse_path(path)};
    if (how == "generated") return spot;
    if (how == "placed") {
        if (spot.path.empty()) fail("the root cannot be placed");
        return {spot.path, {{spot.depth(), block}}};
    }
    for (const std::string_view entry : split(how.substr(how.find('=') + 1), ',')) {
        const std::size_t at = entry.find('@');
        if (!how.starts_with(inside_mark) || at == std::string_view::npos)
            fail("expected generated, placed or inside=BLOCK@DEPTH,..., not ", quote(how));
        const Depth least = spot.placed.empty() ? 0 : spot.placed.rbegin()->first + 1;
        const auto depth = static_cast<Depth>(
            number_in(entry.substr(at + 1), "the placed block's depth", least, spot.depth()));
        if (depth > 0 && depth == spot.depth() && entry.substr(0, at) != block)
            fail("the block is ", quote(block), ", but ", quote(entry.substr(0, at)),
                 " is placed there");
        spot.placed[depth] = entry.substr(0, at);
    }
    return spot;
}

std::string hex_column(const std::string& word, std::string_view name, std::size_t digits) {
    if (word.size() == digits && word.find_first_not_of(hex_digits) == std::string::npos)
        return word;
    fail("the ", name, " column is ", quote(word), ", not ", digits, " hex digits");
}

Sample parse_sample(const Words& words, std::size_t world) {
    constexpr std::size_t columns = 7;
    if (words.size() != columns && words.size() != columns + 1)
        fail("a chunk's line has ", columns, " or ", columns + 1, " columns, not ", words.size());
    const auto* const role =
        std::ranges::find(role_words, words.size() > columns ? words.back() : "");
    if (role == role_words.end()) fail("expected aimed or pinned, not ", quote(words.back()));
    return {
        parse_spot(words[0], words[3], words[2]),
        {hex_column(words[1], "hash", 32), words[2], hex_column(words[4], "lineage", digest_digits),
         hex_column(words[5], "neighbours", digest_digits),
         hex_column(words[6], "seed", digest_digits)},
        "",
        static_cast<SampleRole>(role - role_words.begin()),
        world};
}

Fingerprint parse_fingerprint(const Words& words) {
    const auto version = static_cast<int>(number_in(words[2], "the version", 1, INT32_MAX));
    if (!generation::native_algorithms().has({words[1], version})) {
        fail("a newer Inward made this record: this one has no version ", version,
             " of the algorithm ", quote(words[1]));
    }
    return {words[1], version, words[3], hex_column(words[4], "fingerprint", digest_digits)};
}

/// Reads the parts of a record in their fixed order.
class RecordParser {
public:
    explicit RecordParser(std::string_view text) : rest_(text) {}

    std::size_t line() const { return std::max<std::size_t>(line_, 1); }

    Record read() {
        read_heading();
        do {
            read_world();
        } while (comes_next("seed"));
        for (std::int64_t left = count("probes", 1, INT32_MAX); left > 0; --left)
            record_.fingerprints.push_back(parse_fingerprint(next("algorithm", 4)));
        if (comes_next("rules")) read_rehearsals();
        for (std::int64_t left = count("packs", 1, INT32_MAX); left > 0; --left) read_pack_list();

        read_texts();
        for (Sample& sample : record_.samples) {
            sample.packed_snapshot = value("cells");
            sample.snapshot();  // Damage is found now, while its line is known.
        }
        next("end", 0);
        if (!next_words().empty()) fail("there is more after the record's end");
        return std::move(record_);
    }

private:
    struct ListedFile {
        std::string* text;
        std::string name;
        std::string digest;
    };

    /// None at the end of the file.
    Words next_words() {
        while (!rest_.empty()) {
            const std::string_view whole = rest_.substr(0, rest_.find('\n'));
            rest_.remove_prefix(std::min(whole.size() + 1, rest_.size()));
            ++line_;
            const std::string_view text = trim(whole);
            if (!text.empty() && !text.starts_with('#')) return split_words(text);
        }
        return {};
    }

    Words next(std::string_view expected) {
        Words words = next_words();
        if (words.empty()) fail("the record is cut short: expected ", expected);
        return words;
    }

    Words next(std::string_view key, std::size_t values) {
        Words words = next(quote(key));
        if (words[0] != key) fail("expected ", quote(key), ", not ", quote(words[0]));
        if (words.size() != values + 1)
            fail("expected ", values, " values after ", quote(key), ", not ", words.size() - 1);
        return words;
    }

    bool comes_next(std::string_view key) {
        const std::pair place(rest_, line_);
        const Words words = next_words();
        std::tie(rest_, line_) = place;
        return !words.empty() && words[0] == key;
    }

    std::string value(std::string_view key) { return next(key, 1)[1]; }

    std::int64_t count(std::string_view key, std::int64_t low, std::int64_t high) {
        return number_in(value(key), concat("the number of ", key), low, high);
    }

    void read_heading() {
        const Words words = next_words();
        if (words.size() != 2 || words[0] != record_heading)
            fail("it is not a record: one begins with '", record_heading, ' ', record_format, "'");
        const std::int64_t format = number_in(words[1], "the format", 1, INT32_MAX);
        record_.format = static_cast<int>(format);
        if (format <= record_format) return;
        fail("a newer Inward made this record: it has format ", format,
             ", and this one reads up to format ", record_format);
    }

    void read_world() {
        const WorldSeed seed{number_in(value("seed"), "the seed", INT64_MIN, INT64_MAX)};
        record_.worlds.push_back({value("world"), seed});
        const auto room = static_cast<std::int64_t>(max_record_chunks - record_.samples.size());
        for (std::int64_t left = count("chunks", 1, room); left > 0; --left)
            record_.samples.push_back(
                parse_sample(next("a chunk's line"), record_.worlds.size() - 1));
    }

    void read_rehearsals() {
        record_.rules = static_cast<int>(count("rules", 1, INT32_MAX));
        for (std::int64_t left = count("rehearsals", 1, max_record_chunks); left > 0; --left) {
            const Words words = next("rehearsal", 3);
            Rehearsal& read = record_.rehearsals.emplace_back(
                Rehearsal{words[1], {}, hex_column(words[2], "digest", digest_digits)});
            for (const std::string_view name : split(words[3], ',')) {
                if (name != no_cast) read.cast.emplace_back(name);
            }
        }
    }

    void read_pack_list() {
        const Words words = next("pack", 2);
        if (!content::is_identifier(words[1])) fail(quote(words[1]), " is not a pack's id");
        const auto [pack, is_new] = record_.sources.try_emplace(words[1]);
        if (!is_new) fail("the pack ", words[1], " is listed twice");
        for (std::int64_t left =
                 number_in(words[2], "the number of files", 1, content::max_pack_files);
             left > 0; --left) {
            const Words file = next("file", 2);
            const auto [entry, is_first] = pack->second.try_emplace(unescape_name(file[1]));
            if (!is_first) fail("the file ", quote(file[1]), " is listed twice");
            files_.push_back(
                {&entry->second, file[1], hex_column(file[2], "digest", digest_digits)});
        }
    }

    void read_texts() {
        std::size_t room = max_record_source_bytes;
        for (const ListedFile& file : files_) {
            *file.text = expand_base32(value("text"), room);
            room -= file.text->size();
            if (digest_of(*file.text) != file.digest)
                fail("this text does not have the digest listed for ", quote(file.name));
        }
    }

    std::string_view rest_;
    std::size_t line_ = 0;
    Record record_;
    std::vector<ListedFile> files_;
};

}  // namespace

std::string describe(const RecordedWorld& world) {
    return concat(world.name, " with seed ", static_cast<std::int64_t>(world.seed));
}

std::string format_record(const Record& record) {
    std::string text = concat(record_heading, ' ', record_format);
    for (std::size_t world = 0; world < record.worlds.size(); ++world) {
        text += concat("\nseed ", static_cast<std::int64_t>(record.worlds[world].seed), "\nworld ",
                       record.worlds[world].name, "\nchunks ",
                       std::ranges::count(record.samples, world, &Sample::world),
                       "\n# path hash block how lineage neighbours seed why\n");
        for (const Sample& sample : record.samples) {
            if (sample.world == world) text += format_sample(sample);
        }
    }
    text += concat("\nprobes ", record.fingerprints.size(), '\n');
    for (const auto& [algorithm, version, probe, digest] : record.fingerprints)
        text += concat("algorithm ", algorithm, ' ', version, ' ', probe, ' ', digest, '\n');
    if (!record.rehearsals.empty())
        text += concat("\nrules ", record.rules, "\nrehearsals ", record.rehearsals.size(), '\n');
    for (const Rehearsal& one : record.rehearsals)
        text += concat("rehearsal ", one.subject, ' ', one.digest, ' ',
                       one.cast.empty() ? no_cast : join(one.cast, ","), '\n');

    text += concat("\npacks ", record.sources.size(), '\n');
    std::string data = "\n# The files and chunks above, compressed, in the same order.\n";
    for (const auto& [id, files] : record.sources) {
        text += concat("pack ", id, ' ', files.size(), '\n');
        for (const auto& [name, content] : files) {
            text += concat("file ", escape_name(name), ' ', digest_of(content), '\n');
            data += concat("text ", compress_to_base32(content), '\n');
        }
    }
    for (const Sample& sample : record.samples) data += "cells " + sample.packed_snapshot + '\n';
    text += data + "end\n";
    if (text.size() > max_record_bytes)
        fail("the record would be over its limit of ", max_record_bytes >> 20, " MB");
    return text;
}

Record parse_record(std::string_view bytes, std::string_view file) {
    const std::string text = lower_case(clean_text(bytes));
    RecordParser parser(text);
    try {
        return parser.read();
    } catch (const Error& error) {
        fail(file, ":", parser.line(), ": ", error.what());
    }
}

}  // namespace inward::tools
