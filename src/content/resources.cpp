#include "inward/content/resources.hpp"

#include <algorithm>
#include <cstdlib>

#include "inward/core/error.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"

namespace inward {
namespace {

namespace fs = std::filesystem;

fs::path find_resource_folder() {
    if (const char* const named = std::getenv("INWARD_RES")) return fs::weakly_canonical(named);
    std::error_code ignored;
    const fs::path program = fs::read_symlink("/proc/self/exe", ignored);
    for (fs::path folder = program; folder.has_relative_path();) {
        folder = folder.parent_path();
        if (fs::exists(folder / "res/packs/inward", ignored)) return folder / "res";
    }
    fail("cannot find the folder res/ above ", program.string(), "; name it in INWARD_RES");
}

}  // namespace

Resources::Resources() : folder_(find_resource_folder()) {}

std::string Resources::text(const fs::path& name) {
    count_loads(1);
    return clean_text(read_file(folder_ / name, max_pack_bytes));
}

std::vector<Pack> Resources::packs(std::span<const fs::path> folders) {
    std::vector<Pack> packs;
    for (const fs::path& folder : folders) packs.push_back(read_pack(folder));
    // An edited copy of the built-in pack takes its place.
    if (std::ranges::find(packs, "inward", &Pack::id) == packs.end()) {
        packs.push_back(read_pack(folder_ / "packs/inward"));
    }
    count_loads(packs.size());
    return packs;
}

}  // namespace inward
