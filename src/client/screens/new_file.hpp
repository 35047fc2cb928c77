#pragma once

#include "inward/changes/storage/save_names.hpp"
#include "inward/core/error.hpp"
#include "inward/core/files.hpp"

namespace inward::client {

/// For a button that asks for no name: `flight.gif`, or else `flight-2.gif` and so on.
inline std::string new_file_in(const std::filesystem::path& folder, const std::string& name,
                               std::string_view ending) {
    make_folders(folder);
    std::error_code ignored;
    for (int number = 1;; ++number) {
        const std::filesystem::path file =
            changes::path_for_title(folder, number == 1 ? name : concat(name, '-', number))
                .replace_extension(ending);
        if (!exists(file, ignored)) return file.string();
    }
}

}  // namespace inward::client
