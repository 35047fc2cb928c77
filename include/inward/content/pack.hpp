#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "inward/content/version.hpp"
#include "inward/core/hash.hpp"

namespace inward::content {

inline constexpr std::size_t max_pack_bytes = std::size_t{256} << 20;
inline constexpr std::size_t max_pack_files = 10'000;

struct Dependency {
    std::string id;
    PackVersion least{};
    std::optional<PackVersion> below{};
};

/// An immutable map from file names to bytes, so that a save can hold all of it.
class Pack {
public:
    using Files = std::map<std::string, std::string, std::less<>>;

    /// Reads `pack.toml`, or VoxelCore's `package.json`. `source` says where the files came from,
    /// for messages.
    Pack(Files files, std::string source);

    const std::string& id() const { return id_; }
    /// Its id, if it has no other.
    const std::string& title() const { return title_.empty() ? id_ : title_; }
    const PackVersion& version() const { return version_; }
    const std::vector<Dependency>& dependencies() const { return dependencies_; }
    /// Those that come before it if they are loaded at all.
    const std::vector<std::string>& predecessors() const { return predecessors_; }
    bool from_voxelcore() const { return has("package.json"); }
    /// The name of the file that gives its id.
    std::string_view manifest() const;
    const Files& files() const { return files_; }

    /// Names match in either letter case, as they do on the disks where many packs are written.
    bool has(std::string_view name) const { return find(name) != files_.end(); }
    /// An Error if there is no such file.
    std::string_view bytes(std::string_view name) const;
    /// The same, as cleaned text.
    std::string text(std::string_view name) const;
    /// Of the files right in a folder that have an ending, without either. In lower case, sorted.
    std::vector<std::string> names_in(std::string_view folder, std::string_view ending) const;
    /// How messages name one of the files.
    std::string locate(std::string_view name) const;

private:
    Files::const_iterator find(std::string_view name) const;
    void read_own_manifest();
    void read_voxelcore_manifest();

    Files files_;
    /// The name of a file, by its lower-case form.
    std::map<std::string, std::string> spellings_;
    std::string source_;
    std::string id_;
    std::string title_;
    PackVersion version_;
    std::vector<Dependency> dependencies_;
    std::vector<std::string> predecessors_;
};

/// Packs that were loaded together, and whose scripts know only each other. A save that has been
/// upgraded holds several editions, so that its old interiors go on running as they did.
using Edition = std::vector<Pack>;

bool has_manifest(const std::filesystem::path& folder);
/// Of the pack in a folder. None if its manifest does not read.
std::optional<std::string> pack_id_in(const std::filesystem::path& folder);
/// Every file under a folder, but for hidden ones.
Pack read_pack(const std::filesystem::path& folder);

/// Whether a lower-case name is that of a script or of definitions, which are read as cleaned text.
bool is_text_file(std::string_view name);
/// How messages name a file of the pack that comes from `source`.
std::string locate_in(const std::string& source, std::string_view name);
/// Whether it is one of the definitions that generation never reads.
bool is_only_for_play(std::string_view name);

/// Equal for two packs whose blocks are the same. Line ends, the case of names, notes for readers
/// and what is only for play do not count. Addresses hold it, so it must not change.
Hash ground_hash(const Pack& pack);

/// Whether a lower-case path is one of VoxelCore's that Inward has no use for.
bool is_skipped(std::string_view path);
/// One line on what a VoxelCore pack has that Inward has no use for. Empty if there is nothing.
std::string skipped_content(const Pack& pack);

/// An Error if one that it depends on is of another version than it asks for. Of VoxelCore's packs,
/// only those from disk are asked, since a save may hold any.
void expect_versions(const Pack& pack, std::span<const Pack> packs);
/// Orders packs by dependency, then by id.
std::vector<Pack> in_dependency_order(std::vector<Pack> packs);

/// A name from a stranger's save or script must not lead out of the folder that it is written into.
bool stays_inside(std::string_view name);

/// Lower-case letters, digits and underscores: the form of a pack's id, and of a name inside it.
bool is_identifier(std::string_view text);

}  // namespace inward::content
