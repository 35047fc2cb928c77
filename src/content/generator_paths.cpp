#include "generator_paths.hpp"

#include "inward/content/voxelcore/datum.hpp"
#include "inward/core/text.hpp"

namespace inward::content {

std::optional<GeneratorFile> GeneratorFile::at(std::string_view path) {
    constexpr std::string_view ending = ".files";
    const std::vector<std::string_view> parts = split(path, '/');
    if (parts.size() < 3 || parts[0] != "generators" || !parts[1].ends_with(ending)) return {};
    return GeneratorFile{std::string(parts[1].substr(0, parts[1].size() - ending.size())),
                         std::string(path.substr(parts[0].size() + parts[1].size() + 2))};
}

std::optional<std::string> heightmap_file(const Pack& pack, const std::string& generator) {
    const GeneratorFile file{generator, {}};
    if (!pack.has(file.settings())) return {};
    const Datum settings = read_datum(pack, file.settings());
    const Datum* const planet = settings.find("planet");
    const Datum* const picture = planet != nullptr ? planet->find("heightmap") : nullptr;
    if (picture == nullptr) return {};
    return file.beside(lower_case(picture->text()));
}

}  // namespace inward::content
