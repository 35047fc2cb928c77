#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "inward/changes/storage/save_file.hpp"

namespace inward::game {

/// A chunk with edits, whose generated blocks the newer interiors would change.
struct AffectedBuild {
    Path path;
    std::string block;
    std::size_t edits = 0;
    /// Of those that no edit covers.
    std::size_t changed_cells = 0;
};

struct UpgradeResult {
    static constexpr std::size_t most_builds_listed = 100;

    std::vector<std::string> added_blocks;
    /// The first few of `affected_count`.
    std::vector<AffectedBuild> affected;
    std::size_t affected_count = 0;
};

/// Whose definitions count, for the types that both the save and the newer packs have.
enum class OldGround { keep, renew };

/// Writes a new save that has the newer packs too. Types that those lack stay as they were.
UpgradeResult upgrade_save(const changes::SaveFile& save, const std::filesystem::path& to,
                           content::Edition newer, OldGround ground);

}  // namespace inward::game
