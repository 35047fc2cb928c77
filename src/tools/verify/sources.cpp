#include "sources.hpp"

#include <algorithm>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"
#include "script_index.hpp"

namespace inward::tools {
namespace {

/// Whether generation may read a file of this name as text.
bool is_source(std::string_view name) {
    return content::is_text_file(name) && !content::is_only_for_play(name);
}

/// The last parts of the paths that generators' scripts may read, as far as their strings tell.
std::set<std::string> files_named_by_generators(const content::Catalog& catalog) {
    ScriptIndex scripts(catalog);
    std::set<std::string> names;
    for (const Cell cell : catalog.placeable()) {
        if (!catalog[cell].realm) continue;
        for (const std::string& text : scripts.strings_of(cell.type))
            names.insert(text.substr(text.find_last_of(":/") + 1));
    }
    return names;
}

/// Then its definitions or its scripts may name items.
bool has_life(const content::Catalog& catalog) {
    return !catalog.creatures().empty() || !catalog.pack_scripts().empty() ||
           std::ranges::any_of(catalog.types(), [](const content::BlockType& type) {
               return type.conduct.behaviour || type.conduct.drops;
           });
}

}  // namespace

Sources sources_of(const content::Catalog& catalog, const Sources& also) {
    const std::set<std::string> named = files_named_by_generators(catalog);
    Sources sources;
    std::size_t total = 0;
    for (const content::Pack& pack : catalog.packs()) {
        const std::string items =
            has_life(catalog) && pack.has("items.toml") ? pack.text("items.toml") : "";
        if (!items.empty()) total += (sources[pack.id()]["items.toml"] = items).size();
        const std::string icons = lower_case(items);
        const auto more = also.find(pack.id());
        for (const auto& [file, bytes] : pack.files()) {
            const std::string name = lower_case(file);
            if (is_source(name)) total += (sources[pack.id()][name] = pack.text(file)).size();
            // A generator may read any file beside it, and a VoxelCore block any pack's texture.
            const bool readable = name.starts_with("generators/") ||
                                  icons.find(name) != std::string::npos ||
                                  name.starts_with("textures/blocks/") ||
                                  named.contains(name.substr(name.rfind('/') + 1)) ||
                                  (more != also.end() && more->second.contains(name));
            if (readable && !is_source(name)) total += (sources[pack.id()][name] = bytes).size();
        }
    }
    for (const content::BlockType& type : catalog.types()) {
        if (!type.textured()) continue;
        const content::Pack& pack = catalog.packs()[type.pack];
        for (const content::TextureFile& face : type.textures) {
            if (!pack.has(face.name)) continue;
            const auto [entry, is_new] = sources[pack.id()].try_emplace(lower_case(face.name));
            if (is_new) total += (entry->second = pack.bytes(face.name)).size();
        }
    }
    if (total > max_record_source_bytes) {
        fail("the packs' scripts, definitions and textures are over a record's limit of ",
             max_record_source_bytes >> 20, " MB");
    }
    return sources;
}

content::Catalog recorded_catalog(const Record& record) {
    std::vector<content::Pack> packs;
    for (const auto& [id, files] : record.sources) packs.emplace_back(files, "the record's " + id);
    return content::Catalog(std::move(packs), versions_in(record.fingerprints));
}

void require_recorded_packs(const Record& record, const content::Catalog& catalog) {
    std::vector<std::string> missing;
    for (const auto& [id, files] : record.sources) {
        if (std::ranges::count(catalog.packs(), id, &content::Pack::id) == 0)
            missing.push_back(quote(id));
    }
    if (missing.empty()) return;
    fail("the record was made with ", missing.size() == 1 ? "the pack " : "the packs ",
         join(missing, ", "), ": add --pack DIR for ", missing.size() == 1 ? "it" : "each");
}

}  // namespace inward::tools
