#include "search.hpp"

#include <algorithm>

#include "column_finder.hpp"
#include "inward/core/text.hpp"
#include "inward/generation/lua/texels.hpp"
#include "observe.hpp"
#include "sampling.hpp"
#include "seed_scan.hpp"

namespace inward::tools {
namespace {

/// A seed costs about a thousandth of a chunk in air, and a tenth in a landscape.
constexpr std::size_t seeds_in_air_for_a_chunk = 1000;
constexpr std::size_t seeds_in_a_landscape_for_a_chunk = 5;
constexpr std::size_t hosts_for_a_guest = 64;
constexpr std::size_t texels_for_a_face = 64;

bool search_guest(Search& search, const Targets::GuestRule& rule, std::size_t budget) {
    const auto bears = [&](const Hash& seed) { return rule.bears_on(seed); };
    if (!search.was.catalog()[rule.host].realm) {
        return std::ranges::any_of(
            sites_with_seeds(search.was, {rule.host}, budget * seeds_in_air_for_a_chunk,
                             hosts_for_a_guest, bears),
            [&](const generation::SiteRef& site) { return search.compare(site); });
    }
    std::size_t left = hosts_for_a_guest;
    try {
        ColumnFinder(search.was, {rule.host})
            .visit_surface_chunks(budget * seeds_in_a_landscape_for_a_chunk, bears,
                                  [&](const generation::SiteRef& site) {
                                      return search.compare(site) || --left == 0;
                                  });
    } catch (const Error&) {
        // The recorded script fails, and so has no surface.
    }
    return search.result.difference != nullptr;
}

/// Goes down through the mosaics that show one square of the finest grid.
bool search_mosaics(Search& search, generation::SiteRef site, int face, glm::ivec2 square,
                    int squares) {
    constexpr int side = chunk_side << 4 * generation::known_steps;
    const Int3 cell = generation::cell_showing(face, (2 * square + 1) * side / (2 * squares), side);
    for (int level = generation::known_steps; level > 0; --level) {
        site = search.was.child(*site, Step(cell >> 4 * level));
        if (site->cell().type != BlockId::mosaic) return false;
        if (search.compare(site)) return true;
    }
    return false;
}

bool search_face(Search& search, const generation::SiteRef& block, int face,
                 const content::Texture& was, const content::Texture& is) {
    const int squares =
        std::max({was.image().width, was.image().height, is.image().width, is.image().height});
    std::vector<glm::ivec2> changed;
    for (int at = 0; at < squares * squares; ++at) {
        const glm::ivec2 square(at % squares, at / squares);
        if (was.mean(squares, square.x, square.y) != is.mean(squares, square.x, square.y))
            changed.push_back(square);
    }
    Random(face).shuffle(changed);
    changed.resize(std::min(changed.size(), texels_for_a_face));
    return std::ranges::any_of(changed, [&](glm::ivec2 square) {
        return search_mosaics(search, block, face, square, squares);
    });
}

bool search_textures(Search& search, BlockId type) {
    const content::Catalog& catalog = search.was.catalog();
    const auto placed = [&](std::uint32_t variant) {
        return reach(search.was, placed_spot(catalog, {type, variant}));
    };
    for (std::uint32_t variant = 0; variant <= content::orientation_bits; ++variant) {
        if (search.compare(placed(variant))) return true;
    }
    const content::FaceTextures& was = catalog[type].textures;
    const content::FaceTextures& is =
        search.is.catalog()[search.is.renumbering()({type}).value_or(air_cell)].textures;
    for (int face = 0; face < face_count; ++face) {
        if (was[face].texture && is[face].texture &&
            search_face(search, placed(0), face, *was[face].texture, *is[face].texture))
            return true;
    }
    return false;
}

bool search_all(Search& search, std::span<const Sample> samples, std::size_t budget) {
    const Targets& targets = search.targets;
    for (const BlockId type : targets.textured) {
        if (search_textures(search, type)) return true;
    }
    for (const Targets::GuestRule& rule : targets.guests) {
        if (search_guest(search, rule, budget / targets.guests.size())) return true;
    }
    const bool both = !targets.interiors.empty() && !targets.lands.empty();
    const std::size_t share = both ? budget / 2 : budget;
    if (!targets.interiors.empty() && search_interiors(search, samples, share)) return true;

    std::vector<std::pair<std::size_t, BlockId>> lands;
    std::size_t total = 0;
    for (const auto& [type, land] : targets.lands) {
        lands.emplace_back(land.weight, type);
        total += land.weight;
    }
    std::ranges::sort(lands, std::greater());
    return std::ranges::any_of(lands, [&](const auto& land) {
        return search_landscape(search, land.second, share * land.first / total);
    });
}

}  // namespace

bool Search::compare(const generation::SiteRef& site) {
    const Trial::Result now = is.run(*site);
    const bool fails_anew = !now.failure.empty() && (*was.generate(*site))[Step()] != error_cell;
    return conclude(site, now.gone || now.differs || fails_anew);
}

bool Search::conclude(const generation::SiteRef& site, bool differs) {
    ++result.chunks;
    if (differs) result.difference = site;
    return differs;
}

SearchResult search_for_difference(generation::Generator& was, Trial& is, const Targets& targets,
                                   std::span<const Sample> samples, std::size_t budget) {
    Search search{was, is, targets};
    if (search_all(search, samples, budget)) return search.result;
    for (const auto& [script, changed] : targets.new_lines) {
        const generation::ScriptOutline& outline = search.new_scripts.outline(script);
        std::set<int> lines;
        for (const int line : changed) {
            if (outline.functions.contains(line) && !has_run(search.traced, script, line))
                lines.insert(line);
        }
        if (!lines.empty()) search.result.unreached.push_back(name_lines(lines, outline));
    }
    return search.result;
}

}  // namespace inward::tools
