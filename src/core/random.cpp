#include "inward/core/random.hpp"

#include "inward/core/hash.hpp"
#include "inward/core/text.hpp"

namespace inward::inline core {

WorldSeed parse_seed(std::string_view text) {
    return WorldSeed{parse_integer(text).value_or(static_cast<std::int64_t>(hash_text(text).low))};
}

}  // namespace inward::inline core
