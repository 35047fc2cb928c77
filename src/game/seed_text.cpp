#include "inward/game/seed_text.hpp"

#include <algorithm>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::game {

SeedText::SeedText(std::string_view text) : seed(parse_seed(text)) {
    try {
        address = parse_address(text);
        seed = address->seed;
    } catch (const Error& error) {
        const std::vector<std::string_view> parts = split(text, '/');
        const bool begins_like_one = parts.size() > 1 && parse_integer(parts[1]) &&
                                     parts[0].find(':') != std::string_view::npos;
        // A size, and then a look.
        const bool ends_like_one =
            parts.size() > 2 &&
            std::ranges::adjacent_find(parts, [](std::string_view size, std::string_view look) {
                return parse_integer(size) && look.find(',') != std::string_view::npos;
            }) != parts.end();
        if (begins_like_one || ends_like_one)
            doubt = concat("the seed is hashed as text, since it is a ", error.what());
    }
}

}  // namespace inward::game
