#include "inward/generation/lua/workshop.hpp"

#include "inward/core/error.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"

namespace inward::generation {

std::string export_name(std::string_view path) {
    if (!path.starts_with(export_prefix) ||
        !content::stays_inside(path.substr(export_prefix.size())))
        fail("scripts may write only into the export folder, as in 'export:map.png', not ",
             quote(path));
    return std::string(path.substr(export_prefix.size()));
}

void Workshop::finish(Replace replace) const {
    for (const auto& [name, bytes] : files) expect_room_for_output(folder / name, replace, bytes);
    for (const auto& [name, bytes] : files) {
        make_folders((folder / name).parent_path());
        write_output(folder / name, bytes, replace);
    }
}

void Workshop::add_file(std::string_view path, std::string bytes) {
    constexpr std::size_t most_exported_files = 1000;
    files[export_name(path)] = std::move(bytes);
    std::size_t total = 0;
    for (const auto& file : files) total += file.second.size();
    if (files.size() > most_exported_files || total > content::max_pack_bytes)
        fail("over the limit of ", most_exported_files, " exported files or ",
             content::max_pack_bytes >> 20, " MB");
}

std::optional<std::string> Workshop::read(std::string_view path) const {
    const std::string name = export_name(path);
    if (files.contains(name)) return files.at(name);
    std::error_code ignored;
    if (!is_regular_file(folder / name, ignored)) return std::nullopt;
    return read_file(folder / name, content::max_pack_bytes);
}

}  // namespace inward::generation
