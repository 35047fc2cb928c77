#pragma once

#include "inward/changes/storage/save_names.hpp"
#include "inward/core/files.hpp"

namespace inward::client {

/// For a button that asks for no name: `flight.gif`, or else `flight-2.gif` and so on.
inline std::string new_file_in(const std::filesystem::path& folder, const std::string& name,
                               std::string_view ending) {
    make_folders(folder);
    return changes::first_free_path(changes::path_for_title(folder, name).replace_extension(ending))
        .string();
}

}  // namespace inward::client
