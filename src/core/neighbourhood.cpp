#include "inward/core/neighbourhood.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include <boost/container/static_vector.hpp>

namespace inward::inline core {
namespace {

constexpr std::size_t packed_cell_bytes = sizeof(Cell::type) + sizeof(Cell::variant);

std::size_t bits_per_index(std::size_t palette_size) {
    return palette_size == 1 ? 0 : std::bit_ceil<std::size_t>(std::bit_width(palette_size - 1));
}

std::size_t start_of_entry(std::size_t entry) {
    return 1 + entry * packed_cell_bytes;
}

}  // namespace

PackedNeighbourhood::PackedNeighbourhood(const Neighbourhood& cells) {
    boost::container::static_vector<Cell, Neighbourhood::size> palette;
    std::array<std::uint8_t, Neighbourhood::size> indices{};
    for (std::size_t at = 0; at < indices.size(); ++at) {
        const auto found = std::ranges::find(palette, cells.values[at]);
        indices[at] = static_cast<std::uint8_t>(found - palette.begin());
        if (found == palette.end()) palette.push_back(cells.values[at]);
    }

    const std::size_t bits = bits_per_index(palette.size());
    const std::size_t first_index = start_of_entry(palette.size());
    bytes_.resize(first_index + indices.size() * bits / 8 + 1);
    bytes_[0] = static_cast<std::uint8_t>(palette.size());
    for (std::size_t entry = 0; entry < palette.size(); ++entry) {
        std::uint8_t* const to = &bytes_[start_of_entry(entry)];
        std::memcpy(to, &palette[entry].type, sizeof(Cell::type));
        std::memcpy(to + sizeof(Cell::type), &palette[entry].variant, sizeof(Cell::variant));
    }
    for (std::size_t at = 0; at < indices.size(); ++at) {
        bytes_[first_index + at * bits / 8] |=
            static_cast<std::uint8_t>(indices[at] << at * bits % 8);
    }
}

Cell PackedNeighbourhood::at(int index) const {
    const std::size_t bits = bits_per_index(bytes_[0]);
    const std::size_t bit = index * bits;
    const unsigned entry =
        bytes_[start_of_entry(bytes_[0]) + bit / 8] >> bit % 8 & ((1U << bits) - 1);
    const std::uint8_t* const from = &bytes_[start_of_entry(entry)];
    Cell cell;
    std::memcpy(&cell.type, from, sizeof(Cell::type));
    std::memcpy(&cell.variant, from + sizeof(Cell::type), sizeof(Cell::variant));
    return cell;
}

Neighbourhood PackedNeighbourhood::unpack() const {
    Neighbourhood cells;
    for (int index = 0; index < Neighbourhood::size; ++index) cells.values[index] = at(index);
    return cells;
}

}  // namespace inward::inline core
