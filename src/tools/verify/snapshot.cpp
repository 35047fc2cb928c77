// Packed, a snapshot is a line that names its spot, a line with its seed, and three lists of cells.
// A list is a line of distinct names, then each cell's place among them in as few bytes as will do.
#include "inward/tools/verify/snapshot.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "base32.hpp"
#include "inward/core/error.hpp"
#include "inward/core/neighbourhood.hpp"
#include "inward/core/text.hpp"

namespace inward::tools {
namespace {

/// The longest name, a blank and a place.
constexpr std::size_t most_bytes_a_cell = 160;

std::string spot_digest(const ChunkSpot& spot) {
    std::string text = format_path(spot.path) + (spot.placed.empty() ? " 0" : "");
    for (const auto& [depth, block] : spot.placed) text += concat(' ', depth, block);
    return digest_of(text);
}

std::string_view innermost_placed(const ChunkSpot& spot) {
    return spot.placed.empty() ? std::string_view() : spot.placed.rbegin()->second;
}

std::size_t bytes_a_place(std::size_t names) {
    return names <= 1 << 8 ? 1 : names <= 1 << 16 ? 2 : 3;
}

std::string pack_cells(const CellNames& cells) {
    std::vector<std::string_view> names;
    std::map<std::string_view, std::size_t> places;
    for (const std::string& cell : cells) {
        if (places.try_emplace(cell, names.size()).second) names.emplace_back(cell);
    }
    std::string bytes = join(names, " ") + '\n';
    for (const std::string& cell : cells) {
        for (std::size_t byte = 0; byte < bytes_a_place(names.size()); ++byte)
            bytes += static_cast<char>(places[cell] >> 8 * byte);
    }
    return bytes;
}

void require_sound(bool sound) {
    if (!sound) fail("the chunk's cells are malformed");
}

std::string_view take_line(std::string_view& bytes) {
    const std::size_t end = bytes.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.-:# ");
    require_sound(end != std::string_view::npos && bytes[end] == '\n');
    const std::string_view line = bytes.substr(0, end);
    bytes.remove_prefix(end + 1);
    return line;
}

CellNames take_cells(std::string_view& bytes, std::size_t count) {
    const std::string_view line = take_line(bytes);
    require_sound(std::cmp_less(std::ranges::count(line, ' '), count));
    const std::vector<std::string_view> names = split(line, ' ');
    const std::size_t width = bytes_a_place(names.size());
    require_sound(bytes.size() >= count * width);
    CellNames cells(count);
    for (std::string& cell : cells) {
        std::size_t place = 0;
        for (std::size_t byte = 0; byte < width; ++byte)
            place |= std::size_t{static_cast<unsigned char>(bytes[byte])} << 8 * byte;
        require_sound(place < names.size() && names[place].size() < most_bytes_a_cell);
        cell = names[place];
        bytes.remove_prefix(width);
    }
    return cells;
}

}  // namespace

ChunkSpot ChunkSpot::up_to(Depth most) const {
    return {{path.begin(), path.begin() + std::min(depth(), most)},
            {placed.begin(), placed.upper_bound(most)}};
}

bool operator<(const ChunkSpot& a, const ChunkSpot& b) {
    return std::forward_as_tuple(innermost_placed(a), a.depth(), a.path, a.placed) <
           std::forward_as_tuple(innermost_placed(b), b.depth(), b.path, b.placed);
}

std::string describe(const ChunkSpot& spot, std::string_view own) {
    std::string text = concat(abbreviate_path(spot.path), ", ", own);
    for (auto entry = spot.placed.rbegin(); entry != spot.placed.rend(); ++entry) {
        const auto& [depth, block] = *entry;
        text += depth == 0 ? concat(", in a world whose root is ", block)
                : depth == spot.depth()
                    ? ", placed"
                    : concat(", inside ", block, " placed at ",
                             abbreviate_path(std::span(spot.path).first(depth)));
    }
    return text;
}

std::string pack_snapshot(const ChunkSnapshot& snapshot, const ChunkSpot& spot) {
    return compress_to_base32(concat(spot_digest(spot), '\n', snapshot.seed, '\n',
                                     pack_cells(snapshot.lineage), pack_cells(snapshot.neighbours),
                                     pack_cells(snapshot.blocks)));
}

ChunkSnapshot unpack_snapshot(std::string_view word, const ChunkSpot& spot) {
    const std::size_t levels = spot.path.size() + 1;
    const std::string bytes =
        expand_base32(word, (levels + Neighbourhood::size + chunk_cells) * most_bytes_a_cell);
    std::string_view rest = bytes;
    if (take_line(rest) != spot_digest(spot))
        fail("these are not the cells of the chunk ", abbreviate_path(spot.path));
    ChunkSnapshot snapshot{std::string(take_line(rest)), take_cells(rest, levels),
                           take_cells(rest, Neighbourhood::size), take_cells(rest, chunk_cells)};
    require_sound(rest.empty());
    return snapshot;
}

}  // namespace inward::tools
