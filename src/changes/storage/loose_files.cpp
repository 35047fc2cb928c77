#include "inward/changes/storage/loose_files.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "inward/changes/storage/reachable.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"
#include "world_json.hpp"

namespace inward::changes {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_world_json_bytes = std::size_t{64} << 20;

fs::path edition_folder(const fs::path& folder, std::size_t set, std::size_t number) {
    return (set == 0 ? folder : folder / concat("import-", set)) /
           (number == 0 ? "packs" : concat("packs-", number + 1));
}

fs::path chunk_path(const fs::path& folder, const ChunkName& name) {
    return folder / "chunks" / (to_hex(name) + ".chunk");
}

/// In order, and without the hidden files that file managers leave.
std::set<fs::path> readable_entries_of(const fs::path& folder) {
    std::set<fs::path> entries;
    try {
        for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
            if (!entry.path().filename().string().starts_with('.')) entries.insert(entry.path());
        }
    } catch (const fs::filesystem_error& error) {
        fail("cannot read ", folder.string(), ": ", error.code().message());
    }
    return entries;
}

NamedChunkFiles read_chunk_files(const fs::path& folder) {
    NamedChunkFiles chunks;
    // Archivers and version control drop an empty folder.
    if (std::error_code ignored; !exists(folder, ignored)) return chunks;
    for (const fs::path& file : readable_entries_of(folder)) {
        const std::optional<Hash> name = parse_hash(file.stem().string());
        if (!name) fail(file.string(), " is not named as a chunk file is");
        const std::string sealed = read_file(file, 2 * max_chunk_file_bytes);
        try {
            chunks.emplace_back(ChunkName{*name}, unseal_chunk_file(sealed, {*name}));
        } catch (const Error& error) {
            fail(file.string(), " is damaged: ", error.what());
        }
    }
    return chunks;
}

void write_editions(const content::PackSet& packs, const fs::path& folder, std::size_t set) {
    for (std::size_t number = 0; number < packs.editions.size(); ++number) {
        for (const content::Pack& pack : packs.editions[number]) {
            for (const auto& [name, bytes] : pack.files()) {
                const fs::path file = edition_folder(folder, set, number) / pack.id() / name;
                make_folders(file.parent_path());
                write_new_file(file, bytes);
            }
        }
    }
}

std::vector<content::Edition> read_editions(const fs::path& folder, std::size_t set) {
    std::vector<content::Edition> editions;
    std::error_code ignored;
    for (std::size_t number = 0;
         number == 0 || exists(edition_folder(folder, set, number), ignored); ++number) {
        content::Edition& edition = editions.emplace_back();
        for (const fs::path& pack : readable_entries_of(edition_folder(folder, set, number)))
            edition.push_back(content::read_pack(pack));
    }
    return editions;
}

void expect_none_missing(const LooseSave& save, const fs::path& folder) {
    const std::map<ChunkName, ChunkFile> files(save.chunks.begin(), save.chunks.end());
    reachable_chunks(save.state, [&](const ChunkName& name) {
        if (!files.contains(name)) fail(chunk_path(folder, name).string(), " is missing");
        return files.at(name);
    });
}

}  // namespace

std::size_t unpack_save(const SaveFile& save, const fs::path& folder) {
    std::error_code ignored;
    if (exists(folder, ignored) && !(is_directory(folder, ignored) && is_empty(folder, ignored))) {
        fail("cannot unpack into ", folder.string(), ": it exists, and is not an empty folder");
    }
    const std::vector<content::PackSet> sets = save.packs();
    const NamedChunkFiles chunks = reachable_chunks(save);

    make_folders(folder / "chunks");
    for (std::size_t set = 0; set < sets.size(); ++set) write_editions(sets[set], folder, set);
    for (const auto& [name, file] : chunks) {
        write_new_file(chunk_path(folder, name), seal(encode_chunk_file(file), name, 1));
    }
    // Last, so that a folder which was cut short cannot be taken for a whole one.
    write_file(folder / "world.json", format_world_json(save.facts(), save.state()));
    return chunks.size();
}

LooseSave read_loose_save(const fs::path& folder) {
    LooseSave save;
    const fs::path json = folder / "world.json";
    const std::string text = clean_text(read_file(json, max_world_json_bytes));
    try {
        parse_world_json(text, save.facts, save.state);
    } catch (const Error& error) {
        fail(json.string(), ": ", error.what());
    }
    save.packs.push_back({read_editions(folder, 0), save.facts.algorithms});
    for (const ImportedSet& set : save.facts.imports)
        save.packs.push_back({read_editions(folder, save.packs.size()), set.algorithms});
    save.chunks = read_chunk_files(folder / "chunks");
    expect_none_missing(save, folder);
    return save;
}

}  // namespace inward::changes
