#include "inward/content/pack.hpp"

#include <algorithm>
#include <set>

#include "definition_tables.hpp"
#include "inward/content/toml_table.hpp"
#include "inward/content/voxelcore/datum.hpp"
#include "inward/core/error.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"

namespace inward::content {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view id_form = "use up to 64 letters, digits and underscores, and not 'core'";

bool is_pack_id(std::string_view id) {
    return is_identifier(id) && id != "core";
}

bool is_manifest(const fs::path& file) {
    const std::string name = lower_case(file.filename().string());
    return name == "pack.toml" || name == "package.json";
}

PackVersion read_version(std::string_view text) {
    if (const std::optional<PackVersion> version = PackVersion::parse(trim(text))) return *version;
    fail("expected a version such as \"1.2.0\", not ", quote(text));
}

/// `id`, or `id >= version`.
Dependency read_dependency(std::string_view text) {
    const std::size_t sign = text.find(">=");
    Dependency dependency{lower_case(trim(text.substr(0, sign)))};
    if (!is_identifier(dependency.id))
        fail(R"(expected a pack such as "inward" or "inward >= 1.0", not )", quote(text));
    if (sign != std::string_view::npos) dependency.least = read_version(text.substr(sign + 2));
    return dependency;
}

/// As in `base@>=0.28`, with `>`, `=`, `<` or `<=` too. Anything else asks for nothing.
Dependency with_voxelcore_version(Dependency dependency, std::string_view entry) {
    const std::string_view wish = entry.substr(std::min(entry.find('@'), entry.size() - 1) + 1);
    const std::string_view sign = wish.substr(0, wish.find_first_not_of("<=>"));
    const std::optional<PackVersion> version = PackVersion::parse(trim(wish.substr(sign.size())));
    if (!version) return dependency;
    PackVersion next = *version;
    next.parts[2] = std::min(next.parts[2], INT32_MAX - 1) + 1;
    if (!sign.starts_with('<')) dependency.least = sign == ">" ? next : *version;
    if (!sign.starts_with('>')) dependency.below = sign == "<" ? *version : next;
    return dependency;
}

std::vector<fs::path> list_pack_files(const fs::path& folder) {
    std::vector<fs::path> files;
    std::uintmax_t bytes = 0;
    for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::end(entry); ++entry) {
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
            continue;
        }
        // A save carries its packs to other people, so a link could leak a private file.
        if (entry->is_symlink()) fail(entry->path().string(), ": a pack may not hold links");
        if (!entry->is_regular_file()) continue;
        files.push_back(entry->path());
        bytes += entry->file_size();
        if (files.size() > max_pack_files || bytes > max_pack_bytes) {
            fail(folder.string(), ": over a pack's limit of ", max_pack_files, " files or ",
                 max_pack_bytes >> 20, " MB");
        }
    }
    return files;
}

}  // namespace

bool stays_inside(std::string_view name) {
    return name.find('\0') == std::string_view::npos &&
           std::ranges::none_of(split(name, '/'), [](std::string_view part) {
               return part.empty() || part.starts_with('.');
           });
}

bool is_identifier(std::string_view text) {
    constexpr std::size_t longest = 64;
    return !text.empty() && text.size() <= longest &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
}

Pack::Pack(Files files, std::string source) : files_(std::move(files)), source_(std::move(source)) {
    for (const auto& [name, bytes] : files_) {
        if (!stays_inside(name)) fail(source_, ": ", quote(name), " is not a name inside a pack");
        spellings_.try_emplace(lower_case(name), name);
    }
    if (manifest() == "pack.toml") {
        read_own_manifest();
    } else {
        read_voxelcore_manifest();
    }
}

std::string_view Pack::manifest() const {
    return from_voxelcore() && !has("pack.toml") ? "package.json" : "pack.toml";
}

void Pack::read_own_manifest() {
    const toml::table document = parse_toml(*this, manifest());
    const TomlTable table = manifest_table(document);
    id_ = lower_case(table.required_text("id"));
    if (!is_pack_id(id_)) table.reject("id", id_form);
    title_ = table.text("title").value_or("");
    if (const std::optional<std::string> version = table.text("version"))
        version_ = table.at_key("version", [&] { return read_version(*version); });
    for (const std::string& entry : table.texts("depends")) {
        dependencies_.push_back(table.at_key("depends", [&] { return read_dependency(entry); }));
        predecessors_.push_back(dependencies_.back().id);
    }
}

void Pack::read_voxelcore_manifest() {
    const Datum package = read_datum(*this, manifest());
    id_ = lower_case(package["id"].text());
    if (!is_pack_id(id_)) package["id"].reject(id_form);
    if (const Datum* const version = package.find("version");
        version != nullptr && std::holds_alternative<std::string>(version->value))
        version_ = PackVersion::parse(version->text()).value_or(PackVersion());
    for (const Datum& entry : package.items("dependencies")) {
        std::string id = lower_case(entry.text().substr(0, entry.text().find('@')));
        const bool required = !id.starts_with('?') && !id.starts_with('~');
        if (!required || id.starts_with('!')) id.erase(0, 1);
        if (id == "core") continue;
        if (required) dependencies_.push_back(with_voxelcore_version({id}, entry.text()));
        predecessors_.push_back(id);
    }
}

Pack::Files::const_iterator Pack::find(std::string_view name) const {
    const auto exact = files_.find(name);
    if (exact != files_.end()) return exact;
    const auto spelling = spellings_.find(lower_case(name));
    return spelling != spellings_.end() ? files_.find(spelling->second) : files_.end();
}

std::string_view Pack::bytes(std::string_view name) const {
    const auto file = find(name);
    if (file == files_.end()) fail(locate(name), ": the pack has no such file");
    return file->second;
}

std::string Pack::text(std::string_view name) const {
    return clean_text(bytes(name));
}

std::vector<std::string> Pack::names_in(std::string_view folder, std::string_view ending) const {
    const std::string start = concat(folder, '/');
    std::set<std::string> names;
    for (const auto& file : files_) {
        const std::string path = lower_case(file.first);
        if (!path.starts_with(start) || !path.ends_with(ending) ||
            path.find('/', start.size()) != std::string::npos)
            continue;
        const std::string name =
            path.substr(start.size(), path.size() - start.size() - ending.size());
        if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.-") != std::string::npos)
            fail(locate(file.first), ": name it with letters, digits, '_', '-' and '.'");
        names.insert(name);
    }
    return {names.begin(), names.end()};
}

std::string Pack::locate(std::string_view name) const {
    return locate_in(source_, name);
}

std::string locate_in(const std::string& source, std::string_view name) {
    return (source + (source.ends_with('/') ? "" : "/")).append(name);
}

bool has_manifest(const fs::path& folder) {
    return std::ranges::any_of(entries_of(folder), is_manifest);
}

std::optional<std::string> pack_id_in(const fs::path& folder) {
    try {
        Pack::Files files;
        for (const fs::path& file : entries_of(folder)) {
            if (is_manifest(file))
                files[file.filename().string()] = read_file(file, max_pack_bytes);
        }
        return Pack(std::move(files), folder.string()).id();
    } catch (const Error&) {
        return std::nullopt;
    }
}

Pack read_pack(const fs::path& folder) {
    Pack::Files files;
    try {
        for (const fs::path& file : list_pack_files(folder)) {
            files[file.lexically_relative(folder).generic_string()] =
                read_file(file, max_pack_bytes);
        }
    } catch (const fs::filesystem_error& error) {
        fail("cannot read the pack ", folder.string(), ": ", error.code().message());
    }
    return {std::move(files), folder.string()};
}

bool is_text_file(std::string_view name) {
    return name.ends_with(".lua") || name.ends_with(".toml") || name.ends_with(".json");
}

bool is_only_for_play(std::string_view name) {
    return name == "items.toml" || name == "recipes.toml" || name == "places.toml" ||
           name == "imports.toml";
}

Hash ground_hash(const Pack& pack) {
    std::map<std::string, Hash> files;
    for (const auto& [file, bytes] : pack.files()) {
        const std::string name = lower_case(file);
        if (is_only_for_play(name) || name.ends_with(".md")) continue;
        files[name] = is_text_file(name) ? hash_text(pack.text(file)) : hash_text(bytes);
    }
    Hash all;
    for (const auto& [name, bytes] : files) all = hash_of(all, hash_text(name), bytes);
    return all;
}

bool is_skipped(std::string_view path) {
    constexpr auto names = std::to_array<std::string_view>(
        {"block_materials", "config", "entities", "fonts", "items", "layouts", "models",
         "preload.json", "presets", "resource-aliases.json", "resources.json", "scripts", "shaders",
         "skeletons", "sounds", "texts"});
    return std::ranges::count(names, split(path, '/').front()) > 0;
}

std::string skipped_content(const Pack& pack) {
    std::map<std::string, int> counts;
    for (const auto& [file, bytes] : pack.files()) {
        const std::string path = lower_case(file);
        if (is_skipped(path)) ++counts[path.substr(0, path.find('/'))];
    }
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [name, count] : counts) parts.push_back(concat(name, " (", count, ")"));
    if (parts.empty() || !pack.from_voxelcore()) return "";
    return concat("the pack ", pack.id(), " has files that Inward skips: ", join(parts, ", "));
}

void expect_versions(const Pack& pack, std::span<const Pack> packs) {
    for (const auto& [id, least, below] : pack.dependencies()) {
        const auto found = std::ranges::find(packs, id, &Pack::id);
        if (found == packs.end()) continue;
        const bool too_old = found->version() < least;
        if (!too_old && (!below || found->version() < *below)) continue;
        fail(pack.locate(pack.manifest()), ": depends on ", quote(id), ' ',
             too_old ? least.text() + " or later" : "before " + below.value_or(least).text(),
             ", but ", found->locate(found->manifest()), " is version ", found->version().text());
    }
}

std::vector<Pack> in_dependency_order(std::vector<Pack> packs) {
    std::ranges::stable_sort(packs, {}, &Pack::id);
    if (const auto twin = std::ranges::adjacent_find(packs, {}, &Pack::id); twin != packs.end()) {
        fail(twin[0].locate(twin[0].manifest()), " and ", twin[1].locate(twin[1].manifest()),
             " have the same id, ", quote(twin->id()));
    }
    for (const Pack& pack : packs) {
        for (const Dependency& needed : pack.dependencies()) {
            if (std::ranges::count(packs, needed.id, &Pack::id) == 0)
                fail(pack.locate(pack.manifest()), ": depends on ", quote(needed.id),
                     ", which is not loaded");
        }
        if (pack.manifest() == "pack.toml") expect_versions(pack, packs);
    }
    std::vector<Pack> ordered;
    while (!packs.empty()) {
        const auto waits = [&](const std::string& id) {
            return std::ranges::binary_search(packs, id, {}, &Pack::id);
        };
        auto next = std::ranges::find_if(packs, [&](const Pack& pack) {
            return std::ranges::none_of(pack.predecessors(), waits);
        });
        // Packs may name each other if they can do without.
        if (next == packs.end())
            next = std::ranges::find_if(packs, [&](const Pack& pack) {
                return std::ranges::none_of(pack.dependencies(), waits, &Dependency::id);
            });
        if (next == packs.end())
            fail(packs[0].locate(packs[0].manifest()), ": its dependencies form a circle");
        ordered.push_back(std::move(*next));
        packs.erase(next);
    }
    return ordered;
}

}  // namespace inward::content
