#include "inward/game/saving/cached_chunks.hpp"

namespace inward::game {
namespace {

/// In bytes before compression, and well within what a save's record may hold.
constexpr std::size_t most_cached_bytes = std::size_t{128} << 20;

}  // namespace

std::vector<changes::CachedChunk> to_cache(const generation::CostlyChunks& chunks,
                                           const content::Catalog& catalog) {
    std::vector<changes::CachedChunk> cache;
    std::size_t bytes = 0;
    for (const auto& [site, blocks] : chunks) {
        changes::CachedChunk chunk{site, {}, {}};
        for (const Cell cell : blocks->palette())
            bytes += chunk.palette.emplace_back(catalog.saved_name(cell)).size() + 4;
        if (!blocks->uniform())
            chunk.cells.assign(blocks->indices().begin(), blocks->indices().end());
        bytes += sizeof chunk + chunk.cells.size() * sizeof(Blocks::Index);
        if (bytes > most_cached_bytes) break;
        cache.push_back(std::move(chunk));
    }
    return cache;
}

generation::CostlyChunks from_cache(const std::vector<changes::CachedChunk>& cache,
                                    const content::Catalog& catalog) {
    generation::CostlyChunks chunks;
    for (const changes::CachedChunk& chunk : cache) {
        std::vector<Cell> palette;
        try {
            for (const std::string& name : chunk.palette)
                palette.push_back(catalog.parse_saved(name));
        } catch (const Error&) {
            return {};
        }
        const auto in_palette = [&](std::size_t entry) { return entry < palette.size(); };
        if (palette.empty() || (!chunk.cells.empty() && chunk.cells.size() != chunk_cells) ||
            !std::ranges::all_of(chunk.cells, in_palette))
            return {};
        const auto blocks = std::make_shared<Blocks>(palette[0]);
        for (std::size_t at = 0; at < chunk.cells.size(); ++at)
            blocks->set(Step(static_cast<int>(at)), palette[chunk.cells[at]]);
        blocks->compact();
        chunks.emplace(generation::SiteKey{chunk.site}, blocks);
    }
    return chunks;
}

}  // namespace inward::game
