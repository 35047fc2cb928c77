// SQLite stores a row as a header of its columns' types, then the columns. Every row here begins
// with a 16-byte name, so its header has a telltale shape wherever it lies, and the checksum of the
// record that follows sorts the real rows from the accidents.
#include "inward/changes/storage/recovered_records.hpp"

#include <algorithm>

#include "inward/changes/storage/archive.hpp"
#include "inward/content/pack.hpp"
#include "rollback_journal.hpp"
#include "schema.hpp"

namespace inward::changes {
namespace {

/// A blob's type is 12 and twice its length. Type 9 is the integer 1.
constexpr std::uint64_t empty_blob_type = 12;
constexpr char name_type = empty_blob_type + 2 * sizeof(Hash);
constexpr char older_type = 9;
constexpr std::size_t longest_row_header = 8;
constexpr std::size_t page_number_bytes = 4;

struct RowHeader {
    std::size_t bytes = 0;
    /// Zero in an index, which holds only names.
    std::uint64_t sealed_bytes = 0;
    bool older = false;
};

std::optional<RowHeader> read_row_header(std::string_view bytes) {
    RowHeader header{static_cast<unsigned char>(bytes[0])};
    if (header.bytes < 3 || header.bytes > longest_row_header ||
        bytes.size() < header.bytes + sizeof(Hash)) {
        return std::nullopt;
    }
    std::uint64_t type = 0;
    std::size_t end = 2;
    for (bool more = true; more && end < header.bytes; ++end) {
        type = type << 7 | (bytes[end] & 0x7f);
        more = (bytes[end] & 0x80) != 0;
    }
    header.older = end + 1 == header.bytes && bytes[end] == older_type;
    if (end != header.bytes && !header.older) return std::nullopt;
    if (type > empty_blob_type) header.sealed_bytes = (type - empty_blob_type) / 2;
    return header;
}

/// How much of a row SQLite keeps on its own page. The rest goes on a chain of further pages.
std::size_t bytes_on_first_page(std::size_t row_bytes, std::size_t page) {
    const std::size_t most = page - 35;
    const std::size_t least = (page - 12) * 32 / 255 - 23;
    if (row_bytes <= most) return row_bytes;
    const std::size_t fitted = least + (row_bytes - least) % (page - page_number_bytes);
    return fitted <= most ? fitted : least;
}

class Search {
public:
    explicit Search(std::string_view file) : file_(file), bytes_left_(8 * file.size()) {}

    RecoveredRecords run() && {
        for (std::size_t at = 1; (at = file_.find(name_type, at)) != std::string_view::npos; ++at) {
            if (const auto header = read_row_header(file_.substr(at - 1))) take(at - 1, *header);
        }
        for (const auto& [name, record] : current_) sort_out(name, record, false);
        for (const auto& [name, record] : older_) sort_out(name, record, true);
        return std::move(recovered_);
    }

private:
    struct Record : Unsealed {
        std::uint64_t checksum = 0;
    };

    std::optional<std::string> gather(std::size_t at, std::uint64_t row_bytes) {
        if (row_bytes > file_.size()) return std::nullopt;
        std::string row;
        std::size_t count = bytes_on_first_page(row_bytes, page_bytes);
        for (std::size_t link = at + count;; at = link + page_number_bytes) {
            // Rows do not overlap, so only a made-up file could go through all of this allowance.
            if (at + count > file_.size() || count > bytes_left_) return std::nullopt;
            bytes_left_ -= count;
            row += file_.substr(at, count);
            if (row.size() == row_bytes) return row;
            const std::size_t next_page = big_endian(file_.substr(link, page_number_bytes));
            if (next_page == 0) return std::nullopt;
            link = (next_page - 1) * page_bytes;
            count = std::min(row_bytes - row.size(), page_bytes - page_number_bytes);
        }
    }

    void take(std::size_t at, const RowHeader& header) {
        const auto name = from_archive<ChunkName>(file_.substr(at + header.bytes, sizeof(Hash)));
        recovered_.names.insert(name);
        if (header.sealed_bytes == 0) return;
        const std::size_t start = header.bytes + sizeof(Hash);
        const std::optional<std::string> row = gather(at, start + header.sealed_bytes);
        if (!row) return;
        try {
            const std::string_view sealed = std::string_view(*row).substr(start);
            Record record{unseal(sealed, name, content::max_pack_bytes), checksum_in(sealed)};
            // Moving rows between pages can leave old copies behind.
            Record& best = (header.older ? older_ : current_)[name];
            if (record.serial > best.serial) best = std::move(record);
        } catch (const Error&) {
            // It is damaged, or was never a row.
        }
    }

    void sort_out(const ChunkName& name, const Record& record, bool older) {
        try {
            if (name == facts_name() || name == spare_facts_name()) {
                recovered_.facts = from_archive<WorldFacts>(record.bytes);
            } else if (name == state_name()) {
                (older ? recovered_.older_state : recovered_.state) =
                    from_archive<SaveState>(record.bytes);
            } else if (name == hash_text(record.bytes)) {
                recovered_.pack_records[name] = record.bytes;
            } else {
                (older ? recovered_.older_chunks : recovered_.chunks)
                    .emplace(name, decode_chunk_file(record.bytes, name));
                if (!older) recovered_.tally.add(to_archive(record.checksum));
            }
        } catch (const Error&) {
            // It is of no use, whatever its checksum says.
        }
    }

    std::string_view file_;
    std::size_t bytes_left_;
    std::map<ChunkName, Record> current_;
    std::map<ChunkName, Record> older_;
    RecoveredRecords recovered_;
};

}  // namespace

RecoveredRecords find_records(std::string_view bytes) {
    return Search(bytes).run();
}

RecoveredRecords recover_records(const std::filesystem::path& save) {
    const auto file = std::make_shared<const OpenFile>(save);
    std::unique_ptr<FrozenFile> frozen;
    try {
        frozen = freeze_save(save, file);
    } catch (const Error&) {
        frozen = std::make_unique<FrozenFile>(file);  // Too far gone for its journal to help.
    }
    std::string bytes(frozen->size(), '\0');
    frozen->read(0, bytes);
    expect_known_format(bytes, save);
    return find_records(bytes);
}

}  // namespace inward::changes
