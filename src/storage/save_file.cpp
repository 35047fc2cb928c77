#include "inward/storage/save_file.hpp"

#include "inward/core/error.hpp"
#include "schema.hpp"

namespace inward {

struct SaveFile::Connection {
    // Opened for writing where that is allowed, so that SQLite can undo a save cut short by a
    // crash.
    explicit Connection(const std::filesystem::path& path)
        : database(path, SQLITE_OPEN_READWRITE, "cannot read " + path.string()) {
        database.execute("PRAGMA query_only = ON");
    }

    Database database;
    std::optional<Statement> select_chunk;
};

SaveFile::SaveFile(std::filesystem::path path)
    : path_(std::move(path)),
      connection_(std::make_unique<Connection>(path_)),
      state_(read_state(connection_->database, path_)) {
    connection_->select_chunk.emplace(connection_->database, select_chunk_sql);
}

SaveFile::~SaveFile() = default;

std::vector<Pack> SaveFile::packs() const {
    std::map<std::string, Pack::Files> files;
    Statement query(connection_->database, "SELECT pack, name, bytes FROM pack_files");
    while (query.step()) {
        files[std::string(query.bytes(0))].emplace(query.bytes(1), query.bytes(2));
    }
    std::vector<Pack> packs;
    packs.reserve(files.size());
    for (auto& [id, contents] : files) {
        packs.emplace_back(std::move(contents), concat(path_.string(), ":", id));
    }
    if (hash_packs(packs) != state_.packs) fail(path_.string(), ": its packs are damaged");
    return packs;
}

std::optional<ChunkFile> SaveFile::chunk(const ChunkName& name) const {
    Statement& query = connection_->select_chunk->with(name);
    if (!query.step()) return std::nullopt;
    const std::string bytes(query.bytes(0));
    query.reset();
    try {
        return decode_chunk_file(bytes, name);
    } catch (const Error& error) {
        fail(path_.string(), ": chunk file ", to_hex(name), " is damaged: ", error.what());
    }
}

void SaveFile::for_each_chunk(
    const std::function<void(const ChunkName&, std::string_view bytes)>& visit) const {
    Statement query(connection_->database, "SELECT name, file FROM chunks");
    while (query.step()) visit({query.hash(0)}, query.bytes(1));
}

std::vector<ChunkName> SaveFile::discarded() const {
    std::vector<ChunkName> names;
    Statement query(connection_->database, "SELECT name FROM discarded");
    while (query.step()) names.push_back({query.hash(0)});
    return names;
}

Hash hash_packs(std::span<const Pack> packs) {
    std::map<std::string_view, const Pack*> by_id;
    for (const Pack& pack : packs) by_id[pack.id()] = &pack;
    Hash hash;
    for (const auto& [id, pack] : by_id) {
        for (const auto& [name, bytes] : pack->files()) {
            hash = hash_of(hash, hash_text(id), hash_text(name), hash_text(bytes));
        }
    }
    return hash;
}

}  // namespace inward
