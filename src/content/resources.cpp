#include "inward/content/resources.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "formats/heightmap_import.hpp"
#include "ignored_input.hpp"
#include "inward/core/error.hpp"
#include "inward/core/files.hpp"
#include "inward/core/platform.hpp"
#include "inward/core/text.hpp"
#include "models/pack_parts.hpp"

namespace inward::content {
namespace {

namespace fs = std::filesystem;

fs::path find_resource_folder() {
    if (const char* const named = std::getenv("INWARD_RES"))
        return fs::weakly_canonical(fs::path(named) / "packs").parent_path();
    std::error_code ignored;
    const fs::path program = platform::program_path().value_or("");
    for (fs::path folder = program; folder.has_relative_path();) {
        folder = folder.parent_path();
        for (const char* const name : {"res", "share/inward/res"}) {
            if (fs::exists(folder / name / "packs/inward", ignored)) return folder / name;
        }
    }
    fail("cannot find the folder res/ above ", program.string(), "; name it in INWARD_RES");
}

}  // namespace

Resources::Resources() : folder_(find_resource_folder()) {}

fs::path Resources::home() const {
    std::error_code ignored;
    fs::path checkout = folder_.parent_path();
    if (fs::exists(checkout / "CMakeLists.txt", ignored)) return checkout;
    if (const std::optional<fs::path> folder = user_folder()) return *folder;
    fail("there is no folder for saves: set HOME or XDG_DATA_HOME");
}

std::vector<fs::path> Resources::homes() const {
    std::vector<fs::path> folders{home()};
    if (const auto user = user_folder(); user && *user != folders[0]) folders.push_back(*user);
    return folders;
}

std::vector<fs::path> Resources::installed_packs() const {
    std::vector<fs::path> packs;
    for (const fs::path& folder : homes())
        std::ranges::copy_if(
            entries_of(folder / "packs"), std::back_inserter(packs),
            [](const fs::path& entry) { return has_manifest(entry) || is_heightmap(entry); });
    return packs;
}

std::optional<fs::path> Resources::installed_pack(std::string_view id) const {
    for (const fs::path& folder : installed_packs()) {
        if (pack_id_in(folder) == id) return folder;
    }
    return std::nullopt;
}

std::optional<fs::path> Resources::user_folder() {
    return platform::user_folder(platform::UserFolder::data);
}

std::optional<fs::path> Resources::settings_folder() {
    return platform::user_folder(platform::UserFolder::settings);
}

std::optional<fs::path> Resources::cache_folder() {
    return platform::user_folder(platform::UserFolder::cache);
}

std::string Resources::text(const fs::path& name) {
    count_loads(1);
    return clean_text(read_file(folder_ / name, max_pack_bytes));
}

fs::path Resources::pack_folder(const fs::path& name) const {
    std::error_code ignored;
    if (fs::exists(name, ignored) || name.has_parent_path()) return name;
    return installed_pack(lower_case(name.string())).value_or(name);
}

std::vector<Pack> Resources::packs(std::span<const fs::path> folders) {
    InputWarnings unheard;
    std::vector<Pack> packs = read_packs(folders, unheard);
    count_loads(packs.size());
    return packs;
}

std::vector<Pack> Resources::packs(std::span<const fs::path> folders, InputWarnings& warnings) {
    std::vector<Pack> packs = read_packs(folders, warnings);
    count_loads(packs.size());
    // The packs that heightmaps make come last, and are no user's work.
    const std::size_t written = packs.size() - std::ranges::count_if(folders, is_heightmap);
    for (const Pack& pack : std::span(packs).first(written)) {
        if (const std::string skipped = skipped_content(pack); !skipped.empty())
            warnings.push_back({pack.locate(pack.manifest()), 0, skipped});
        warn_of_ignored_keys(pack, packs, warnings);
    }
    warn_of_unread_files(std::span(packs).first(written), warnings);
    return packs;
}

InputWarnings Resources::warnings_for(std::span<const fs::path> folders) const {
    InputWarnings warnings;
    try {
        Resources(folder_).packs(folders, warnings);
    } catch (const Error&) {
        return warnings;  // Whoever loads the packs reports that.
    }
    return warnings;
}

std::vector<Pack> Resources::read_packs(std::span<const fs::path> folders,
                                        InputWarnings& warnings) const {
    std::vector<Pack> packs;
    const auto add = [&](const fs::path& folder) {
        packs.push_back(with_plain_heightmaps(read_pack(folder), warnings));
    };
    for (const fs::path& folder : folders) {
        if (!is_heightmap(folder)) add(pack_folder(folder));
    }
    for (std::size_t at = 0; at < packs.size(); ++at) {
        for (const Dependency& needed : std::vector(packs[at].dependencies())) {
            if (needed.id == "inward" || std::ranges::count(packs, needed.id, &Pack::id) > 0)
                continue;
            if (const auto folder = installed_pack(needed.id)) add(*folder);
        }
    }
    // An edited copy of the built-in pack takes its place.
    if (std::ranges::count(packs, "inward", &Pack::id) == 0) add(folder_ / "packs/inward");
    // A catalog holds only our own packs to their versions, since saves of 0.1 have VoxelCore's.
    for (const Pack& pack : packs) {
        if (pack.from_voxelcore()) expect_versions(pack, packs);
    }
    for (Pack& pack : packs)
        pack = with_parts_as_blocks(pack, *std::ranges::find(packs, "inward", &Pack::id));
    for (const fs::path& picture : folders) {
        if (is_heightmap(picture))
            packs.push_back(
                heightmap_pack(picture, *std::ranges::find(packs, "inward", &Pack::id), warnings));
    }
    return packs;
}

}  // namespace inward::content
