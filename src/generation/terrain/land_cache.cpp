#include "land_cache.hpp"

#include <span>

#include "inward/core/files.hpp"
#include "inward/core/hash.hpp"

namespace inward::generation {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view land_ending = ".land";

std::string_view bytes_in(const Greys& land) {
    return {reinterpret_cast<const char*>(land.values.data()),
            land.values.size() * sizeof(std::uint16_t)};
}

std::string land_checksum(std::string_view bytes, const Hash& name) {
    return to_hex(hash_of(hash_text(bytes), name));
}

std::optional<Greys> read_land(const fs::path& file, const Hash& name, int size) {
    Greys land(size);
    const std::size_t length = bytes_in(land).size();
    std::error_code ignored;
    if (!is_regular_file(file, ignored)) return std::nullopt;
    try {
        const std::string bytes = read_file(file, 2 * length);
        if (bytes.size() < length ||
            bytes.substr(length) != land_checksum(std::string_view(bytes).substr(0, length), name))
            return std::nullopt;
        std::memcpy(land.values.data(), bytes.data(), length);
    } catch (const Error&) {
        return std::nullopt;
    }
    last_write_time(file, fs::file_time_type::clock::now(), ignored);
    return land;
}

void keep_within(const fs::path& folder, std::size_t budget) {
    std::error_code problem;
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    for (const fs::path& file : entries_of(folder)) {
        if (file.extension() == land_ending)
            files.emplace_back(last_write_time(file, problem), file);
    }
    std::ranges::sort(files, std::greater());
    std::uintmax_t total = 0;
    for (const auto& [time, file] : files) {
        const std::uintmax_t bytes = file_size(file, problem);
        if (!problem && (total += bytes) > budget) fs::remove(file, problem);
    }
}

}  // namespace

Greys cached_land(const fs::path& folder, std::size_t budget, std::uint64_t seed, int size,
                  const Greys& thumbnail, const std::function<Greys()>& simulate) {
    const Hash name = hash_of(seed, size, hash_text(bytes_in(thumbnail)));
    const fs::path file = folder / concat(to_hex(name), land_ending);
    if (std::optional<Greys> known = read_land(file, name, size)) return std::move(*known);
    Greys land = simulate();
    try {
        make_folders(folder);
        write_file(file, concat(bytes_in(land), land_checksum(bytes_in(land), name)));
        keep_within(folder, budget);
    } catch (const Error&) {
        // It will be simulated again next time.
    }
    return land;
}

}  // namespace inward::generation
