#pragma once

#include <filesystem>
#include <functional>
#include <map>

#include "inward/content/catalog.hpp"
#include "inward/core/output.hpp"

namespace inward::generation {

inline constexpr std::string_view export_prefix = "export:";
/// The NAME of `export:NAME`. Any other path is an Error.
std::string export_name(std::string_view path);

/// What scripts may touch under `inward terrain` and the console, and never in play.
struct Workshop {
    struct Placed {
        content::Fragment fragment;
        Int3 corner;
    };

    /// Keeps bytes for `export:NAME`. Any other path is an Error.
    void add_file(std::string_view path, std::string bytes);
    /// Of `export:NAME`. Nothing if there is no such file.
    std::optional<std::string> read(std::string_view path) const;
    /// Writes the files that have been made, or none if any is refused.
    void finish(Replace replace) const;

    /// What `export:` stands for.
    std::filesystem::path folder;
    std::map<std::string, std::string> files;
    /// The world that fragments are cut from and placed in. With none, it is air.
    std::function<Cell(Int3)> block_at;
    std::vector<Placed> placed;
};

}  // namespace inward::generation
