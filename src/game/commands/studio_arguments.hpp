// What the commands for boxes, parts and models share.
#pragma once

#include "inward/core/text.hpp"
#include "inward/game/commands/console.hpp"
#include "inward/sim/studio/box_tools.hpp"

namespace inward::game {

inline void expect_creative(const Game& game) {
    if (game.character().survives())
        fail("there is no copying in survival, so that is for creative alone");
}

inline void expect_no_recording(const Console& console) {
    if (console.recording()) fail("a replay would lack that file; import it before you record");
}

inline int axis_in(const std::string& word) {
    const std::size_t axis =
        word.size() == 1 ? std::string_view("xyz").find(lower_case(word)) : std::string::npos;
    if (axis == std::string::npos) fail("expected x, y or z, not ", quote(word));
    return static_cast<int>(axis);
}

inline Orientation turn_in(const Arguments& arguments, std::size_t first) {
    return sim::quarter_turns(axis_in(arguments[first]), arguments.whole(first + 1, -1000, 1000));
}

/// A colour, and then perhaps the block that is to have it.
inline sim::Recolouring recolouring_in(const Arguments& arguments, std::size_t first,
                                       const content::Catalog& catalog) {
    const std::string& colour = arguments[first];
    if (!content::parse_colour(colour))
        fail("expected a colour such as #3080ff, not ", quote(colour));
    return {catalog, parse_hex(colour.substr(1)).value_or(0),
            arguments.size() > first + 1 ? std::optional(catalog.parse(arguments[first + 1]))
                                         : std::nullopt};
}

inline Reply reply_of(Int3 size) {
    return {size.x, size.y, size.z};
}

/// A bare name is one in the export folder, unless the working folder has that file.
inline std::filesystem::path file_to_import(const Game& game, const std::filesystem::path& name) {
    std::error_code ignored;
    if (name.has_parent_path() || exists(name, ignored)) return name;
    const std::filesystem::path exported = game.resources().export_folder() / name;
    return exists(exported, ignored) ? exported : name;
}

}  // namespace inward::game
