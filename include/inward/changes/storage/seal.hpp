// Every record of a save is sealed: compressed with lz4, under a checksum that also covers the name
// that it is kept by. So a record that is damaged, or in the wrong place, is never believed.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "inward/core/hash.hpp"

namespace inward::changes {

/// Counts the times that a save has been written, from 1.
using Serial = std::uint32_t;

struct Unsealed {
    /// Of the save that wrote the record.
    Serial serial = 0;
    std::string bytes;
};

std::string seal(std::string_view bytes, const Hash& name, Serial serial);
/// An Error says how the record is damaged. One that holds over `limit` bytes is refused unread.
Unsealed unseal(std::string_view sealed, const Hash& name, std::size_t limit);

/// The checksum that a record carries, right or wrong.
std::uint64_t checksum_in(std::string_view sealed);

}  // namespace inward::changes
