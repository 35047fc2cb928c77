// A `.vox` file is binary JSON, perhaps gzipped. docs/landscapes.md has the format.
#include <cstring>
#include <map>

#include "../formats/compression.hpp"
#include "inward/content/catalog.hpp"
#include "inward/content/fragment.hpp"
#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::content {
namespace {

enum class Tag : char { end, object, list, u8, i16, i32, i64, f64, text, bytes, no, yes, null };

constexpr std::size_t most_fragment_cells = std::size_t{1} << 24;
/// Two numbers of five bytes for each cell.
constexpr std::size_t most_vox_bytes = most_fragment_cells * 10 + (1 << 22);
constexpr int deepest_vox = 32;

class VoxReader {
public:
    explicit VoxReader(std::string_view bytes) : rest_(bytes), size_(bytes.size()) {}

    template <class T>
    T read() {
        T value;
        std::memcpy(&value, take(sizeof value).data(), sizeof value);
        return value;
    }

    /// `visit` gets each field's key and tag, and must read its value.
    template <class Visit>
    void fields(Visit&& visit) {
        read<std::int32_t>();  // Its length, which the end mark tells too.
        while (true) {
            const std::string_view key = take(rest_.find('\0'));
            take(1);
            if (key.empty()) return;
            visit(key, read<Tag>());
        }
    }

    template <class Visit>
    void items(Tag tag, Visit&& visit) {
        if (tag != Tag::list) stop("a list");
        for (Tag item = read<Tag>(); item != Tag::end; item = read<Tag>()) visit(item);
    }

    std::uint16_t number(Tag tag) {
        if (tag < Tag::u8 || tag > Tag::i64) stop("a whole number");
        const std::int64_t value = tag == Tag::u8    ? read<std::uint8_t>()
                                   : tag == Tag::i16 ? read<std::int16_t>()
                                   : tag == Tag::i32 ? read<std::int32_t>()
                                                     : read<std::int64_t>();
        if (value < 0 || value > UINT16_MAX) stop("a number from 0 to 65535");
        return static_cast<std::uint16_t>(value);
    }

    std::string_view text(Tag tag) {
        if (tag != Tag::text && tag != Tag::bytes) stop("a text");
        return take(read<std::uint32_t>());
    }

    void skip(Tag tag, int depth) {
        constexpr std::array<std::size_t, 13> sizes{0, 0, 0, 1, 2, 4, 8, 8, 0, 0, 0, 0, 0};
        if (tag < Tag::object || tag > Tag::null || depth > deepest_vox) stop("a value");
        if (tag == Tag::object)
            fields([&](std::string_view, Tag inner) { skip(inner, depth + 1); });
        if (tag == Tag::list) items(tag, [&](Tag inner) { skip(inner, depth + 1); });
        if (tag == Tag::text || tag == Tag::bytes) text(tag);
        take(sizes[static_cast<std::size_t>(tag)]);
    }

private:
    [[noreturn]] void stop(std::string_view expected) const {
        fail("it is damaged: expected ", expected, " at byte ", size_ - rest_.size());
    }

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) fail("it is cut short");
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    std::string_view rest_;
    std::size_t size_;
};

class VoxWriter {
public:
    void tag(Tag tag) { bytes_ += static_cast<char>(tag); }
    void key(std::string_view name) { bytes_.append(name) += '\0'; }

    void number(std::int32_t value) {
        const bool small = value <= UINT8_MAX;
        tag(small ? Tag::u8 : Tag::i32);
        bytes_.append(reinterpret_cast<const char*>(&value), small ? 1 : sizeof value);
    }

    void text(std::string_view text) {
        tag(Tag::text);
        bytes_.append(length_of(text.size())).append(text);
    }

    template <class Write>
    void list(std::string_view name, Write&& write) {
        key(name);
        tag(Tag::list);
        write();
        tag(Tag::end);
    }

    std::string as_object() const {
        constexpr std::size_t framing = 6;
        return static_cast<char>(Tag::object) + length_of(bytes_.size() + framing) + bytes_ + '\0';
    }

private:
    static std::string length_of(std::size_t size) {
        const auto length = static_cast<std::uint32_t>(size);
        return {reinterpret_cast<const char*>(&length), sizeof length};
    }

    std::string bytes_;
};

}  // namespace

Fragment decode_fragment(std::string_view bytes, const Catalog& catalog,
                         std::optional<std::size_t> edition) {
    const bool zipped = is_gzipped(bytes);
    const std::string unzipped = zipped ? decompress(bytes, most_vox_bytes) : "";
    VoxReader reader(zipped ? unzipped : bytes);
    if (reader.read<Tag>() != Tag::object) fail("it is not a VoxelCore fragment");

    std::vector<std::uint16_t> sides;
    std::vector<Cell> blocks;
    std::vector<std::uint16_t> voxels;
    reader.fields([&](std::string_view key, Tag tag) {
        if (key == "size" || key == "voxels") {
            reader.items(tag, [&](Tag item) {
                (key == "size" ? sides : voxels).push_back(reader.number(item));
            });
        } else if (key == "block-names") {
            reader.items(tag, [&](Tag item) {
                blocks.push_back(edition ? catalog.parse(reader.text(item), *edition)
                                         : catalog.parse(reader.text(item)));
            });
        } else {
            reader.skip(tag, 0);
        }
    });
    if (sides.size() != 3) fail("it is damaged: its size is not three numbers");
    const Int3 size(sides[0], sides[1], sides[2]);
    if (const std::size_t cells = std::size_t{2} * size.x * size.y * size.z; voxels.size() != cells)
        fail("it is damaged: its size needs ", cells, " numbers, and it has ", voxels.size());

    const std::uint16_t* next = voxels.data();
    return {size, [&](Int3) {
                const std::uint16_t name = *next++;
                const std::uint16_t state = *next++;
                if (name >= blocks.size()) fail("it is damaged: it has no block name ", name);
                const Cell cell = blocks[name];
                return cell.type < BlockId::first_from_packs
                           ? cell
                           : Cell{cell.type, cell.variant | state};
            }};
}

std::string encode_fragment(const Fragment& fragment, const Catalog& catalog) {
    std::vector<Cell> named{air_cell};
    std::map<Cell, std::int32_t> numbers{{air_cell, 0}};
    VoxWriter writer;
    writer.key("version");
    writer.number(1);
    writer.list("size", [&] {
        for (int axis = 0; axis < 3; ++axis) writer.number(fragment.size()[axis]);
    });
    writer.list("voxels", [&] {
        for_each_cell(Int3(0), fragment.size() - 1, [&](Int3 at) {
            // A variant that is no state of VoxelCore's, such as a colour, stays in the name.
            const Cell cell = fragment[at];
            const bool state = !catalog[cell].tinted && cell.variant <= UINT16_MAX;
            const auto [entry, is_new] =
                numbers.try_emplace(state ? Cell{cell.type} : cell, named.size());
            if (is_new) named.push_back(entry->first);
            writer.number(entry->second);
            writer.number(state ? static_cast<std::int32_t>(cell.variant) : 0);
        });
    });
    writer.list("block-names", [&] {
        for (const Cell cell : named) writer.text(catalog.name(cell));
    });
    return gzip(writer.as_object());
}

}  // namespace inward::content
