#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "inward/content/input_warning.hpp"
#include "inward/content/pack.hpp"

namespace inward::content {

/// The program's own files, under `res/`. Every asset is loaded through here, and counted.
class Resources {
public:
    /// Looks for `res/` or `share/inward/res/` beside the program and above it, unless INWARD_RES
    /// names the folder.
    Resources();
    explicit Resources(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Where `saves/` and `pictures/` go: a checkout itself, or else the user's XDG data folder.
    std::filesystem::path home() const;

    /// That, and then the user's folder if it is another.
    std::vector<std::filesystem::path> homes() const;
    /// The folders and heightmaps in `packs/` there.
    std::vector<std::filesystem::path> installed_packs() const;
    std::optional<std::filesystem::path> installed_pack(std::string_view id) const;

    /// The XDG folders for Inward's data, its settings and its cache. None if there is no home.
    static std::optional<std::filesystem::path> user_folder();
    static std::optional<std::filesystem::path> settings_folder();
    static std::optional<std::filesystem::path> cache_folder();

    /// The only place that scripts can write to.
    std::filesystem::path export_folder() const { return home() / "export"; }

    const std::filesystem::path& folder() const { return folder_; }
    std::string text(const std::filesystem::path& name);

    /// The built-in pack, those in the given folders, and the installed ones that they depend on. A
    /// PNG is a heightmap, and makes a pack. An installed pack's id stands for its folder.
    std::vector<Pack> packs(std::span<const std::filesystem::path> folders = {});
    /// The same, and adds what in them has no effect or was mended, even if an Error follows.
    std::vector<Pack> packs(std::span<const std::filesystem::path> folders,
                            InputWarnings& warnings);
    /// Those warnings alone, for a caller that meets any Error when it loads the packs.
    InputWarnings warnings_for(std::span<const std::filesystem::path> folders) const;
    /// The name itself, unless it is only the id of an installed pack.
    std::filesystem::path pack_folder(const std::filesystem::path& name) const;

    /// For assets that come from elsewhere, such as a save's packs or a baked texture.
    void count_loads(std::size_t count) { loads_ += count; }
    std::size_t loads() const { return loads_; }

private:
    std::vector<Pack> read_packs(std::span<const std::filesystem::path> folders,
                                 InputWarnings& warnings) const;

    std::filesystem::path folder_;
    std::size_t loads_ = 0;
};

}  // namespace inward::content
