// Whether other packs change a block, judged by generating many chunks at random in both. It uses
// nothing of `verify`: no trace, no record, and no reading of scripts.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "inward/core/text.hpp"
#include "inward/generation/generator.hpp"
#include "support/namespaces.hpp"

namespace inward::test {

/// It rests on the blocks' names alone.
inline std::uint64_t digest_of_blocks(const Blocks& blocks, const Catalog& catalog) {
    std::vector<std::uint64_t> names;
    for (const Cell cell : blocks.palette())
        names.push_back(scramble(catalog[cell].name_hash + cell.variant));
    if (blocks.uniform()) return names[0] * chunk_cells * chunk_cells;
    std::uint64_t digest = 0;
    std::uint64_t weight = 1;
    // The weights add up to the factor above.
    for (const Blocks::Index index : blocks.indices())
        digest += names[index] * std::exchange(weight, weight + 2);
    return digest;
}

/// A walk goes the same way under any packs, until their blocks differ.
class Walk {
public:
    /// `hear` gets each chunk's digest, and says whether to go on.
    Walk(Generator& generator, std::function<bool(std::uint64_t)> hear)
        : generator_(generator), catalog_(generator.catalog()), hear_(std::move(hear)) {}

    /// Every type is placed inside others. Its children and theirs are generated, most of all those
    /// of the `wanted` types, and those are placed all over it too.
    void interiors(const std::vector<std::string>& types, const std::vector<std::string>& wanted) {
        for (const std::string& world : catalog_.world_names()) {
            const SiteRef root = generator_.root_of(catalog_.world(world).root, generator_.seed());
            if (!catalog_[root->cell()].realm) descend(*root, wanted, 2);
        }
        for (std::size_t turn = 0; going_; ++turn) {
            SiteRef site = generator_.root();
            const std::string& outer = pick(types);
            const bool alike = random_.below(2) == 0;
            for (int left = random_.below(4) == 0 ? 8 : random_.below(3); left > 0; --left)
                site = place(*site, alike ? outer : pick(types));
            site = place(*site, types[turn % types.size()]);
            if (turn % 8 == 7) site = chunk_of_a_landscape().value_or(site);
            descend(*site, wanted, 2);
            for (int left = 16; left > 0; --left) look(*place(*site, pick(wanted)));
        }
    }

    /// Squares of columns, with all their chunks.
    void landscape(const std::string& name) {
        constexpr int side = 5;
        const Landscape& land = catalog_.landscape(name);
        const SiteRef own = generator_.root_of(catalog_.world(name).root, generator_.seed());
        look(*own);
        const int reach = land.width() / chunk_side / 2;
        for (int turn = 0; going_; ++turn) {
            const SiteRef top =
                land.planet || turn % 2 == 0
                    ? own
                    : generator_.placed_child(*generator_.root(), any_step(), own->cell());
            const auto along = [&] { return random_.between(-reach, reach - side); };
            const Int3 first = turn == 0 ? Int3(-2, 0, -2) : Int3{along(), 0, along()};
            for_each_cell(first, first + Int3(side - 1, 15, side - 1), [&](Int3 chunk) {
                const Path path = path_in_realm(land, chunk * chunk_side);
                if (going_) look(*generator_.descend(top, std::span(path).first(path.size() - 1)));
            });
        }
    }

private:
    const std::string& pick(const std::vector<std::string>& names) {
        return names[random_.below(static_cast<int>(names.size()))];
    }
    Step any_step() { return Step(random_.below(chunk_cells)); }

    /// One of its lower chunks, where the ground is. Planets are left to `landscape`.
    std::optional<SiteRef> chunk_of_a_landscape() {
        const Cell root = catalog_.world(pick(catalog_.world_names())).root;
        const Landscape* const land = catalog_.landscape_in(root.type);
        if (land == nullptr || land->planet) return std::nullopt;
        const auto along = [&] { return random_.between(-100, 100); };
        const Path path = path_in_realm(*land, Int3{along(), random_.below(80), along()});
        return generator_.descend(generator_.root_of(root, generator_.seed()),
                                  std::span(path).first(path.size() - 1));
    }

    SiteRef place(const Site& parent, const std::string& type) {
        Cell cell = catalog_.parse(type);
        if (random_.below(8) == 0 && cell != air_cell)
            cell.variant = random_.below(1 << 4 * random_.between(1, 6));
        // A block at a border costs several chunks, so most are kept off it.
        Step step = any_step();
        if (random_.below(16) != 0) step = Step(step.xyz() % 12 + 2);
        return generator_.placed_child(parent, step, cell);
    }

    SharedBlocks look(const Site& site) {
        SharedBlocks blocks = generator_.generate(site);
        going_ = going_ && hear_(digest_of_blocks(*blocks, catalog_));
        return blocks;
    }

    void descend(const Site& site, const std::vector<std::string>& wanted, int levels) {
        const SharedBlocks blocks = look(site);
        if (levels == 0 || !going_) return;
        std::map<std::string, std::vector<Step>> cells;
        std::vector<std::vector<Step>*> by_index;
        for (const Cell cell : blocks->palette())
            by_index.push_back(catalog_[cell].interior.empty() ? nullptr
                                                               : &cells[catalog_[cell].name]);
        for (int index = 0; index < chunk_cells; ++index) {
            if (auto* const steps = by_index[blocks->indices()[index]]) steps->emplace_back(index);
        }
        for (const auto& [type, steps] : cells) {
            const bool is_wanted = std::ranges::binary_search(wanted, type);
            for (int left = (is_wanted ? 2 : 0) + levels - 1; left > 0 && !steps.empty(); --left) {
                const Step step = steps[random_.below(static_cast<int>(steps.size()))];
                descend(*generator_.child(site, step), wanted, left == 1 ? levels - 1 : 0);
            }
        }
    }

    Generator& generator_;
    const Catalog& catalog_;
    std::function<bool(std::uint64_t)> hear_;
    Random random_{99};
    bool going_ = true;
};

class BruteForce {
public:
    /// `chunks` is the length of each walk.
    BruteForce(const Catalog& original, Cell root, PlanetOptions planets, std::size_t chunks)
        : catalog_(original),
          root_(original.name(root)),
          planets_(std::move(planets)),
          chunks_(chunks) {}

    /// It takes only this much from the changed file's name: that an interior's own script matters
    /// only to its types, and a generator's files only to that generator.
    bool finds_a_change(const Catalog& mutant, const std::string& file) {
        std::vector<std::string> types;
        std::vector<std::string> own_types;
        std::vector<std::string> lands;
        std::vector<std::string> own_lands;
        for (const Cell cell : catalog_.placeable()) {
            if (const Landscape* const land = catalog_.landscape_in(cell.type)) {
                lands.push_back(land->name);
                if (file.starts_with(land->folder.substr(0, land->folder.rfind('.') + 1)))
                    own_lands.push_back(land->name);
            } else {
                types.push_back(catalog_[cell].name);
                if (catalog_[cell].interior == file) own_types.push_back(types.back());
            }
        }
        const auto among = [&](const std::vector<std::string>& wanted) {
            return differs(mutant, join(wanted, " "),
                           [&](Walk& walk) { walk.interiors(types, wanted); });
        };
        if (!own_types.empty()) return among(own_types);
        if (own_lands.empty() && among(types)) return true;
        return std::ranges::any_of(
            own_lands.empty() ? lands : own_lands, [&](const std::string& land) {
                return differs(mutant, land, [&](Walk& walk) { walk.landscape(land); });
            });
    }

    /// Whether one chunk differs. `placed` has the blocks that are put on its path, by depth.
    bool differs_at(const Catalog& mutant, const Path& path,
                    const std::map<Depth, std::string>& placed) const {
        const auto digest = [&](const Catalog& catalog) {
            Generator generator = generator_for(catalog);
            SiteRef site = placed.contains(0) ? generator.root_of(catalog.parse(placed.at(0)), {})
                                              : generator.root();
            Depth depth = 0;
            for (const Step step : path) {
                site = placed.contains(++depth)
                           ? generator.placed_child(*site, step, catalog.parse(placed.at(depth)))
                           : generator.child(*site, step);
            }
            return digest_of_blocks(*generator.generate(*site), catalog);
        };
        return digest(catalog_) != digest(mutant);
    }

private:
    Generator generator_for(const Catalog& catalog) const {
        return {catalog, catalog.parse(root_), WorldSeed{}, [](const std::string&) {}, planets_};
    }

    bool differs(const Catalog& mutant, const std::string& name,
                 const std::function<void(Walk&)>& go) {
        // Most mutants differ at once, so the original is walked only as far as is needed.
        for (const std::size_t length : {chunks_ / 32, chunks_}) {
            std::vector<std::uint64_t>& expected = walks_[name];
            if (expected.size() < length) expected = digests(catalog_, length, go, {});
            const std::span wanted = std::span(expected).first(length);
            if (!std::ranges::equal(digests(mutant, length, go, wanted), wanted)) return true;
        }
        return false;
    }

    /// They end at the first that is not `expected`, or at a type or generator that has gone.
    std::vector<std::uint64_t> digests(const Catalog& catalog, std::size_t length,
                                       const std::function<void(Walk&)>& go,
                                       std::span<const std::uint64_t> expected) const {
        std::vector<std::uint64_t> all;
        try {
            Generator generator = generator_for(catalog);
            Walk walk(generator, [&](std::uint64_t digest) {
                all.push_back(digest);
                return all.size() < length &&
                       (expected.empty() || digest == expected[all.size() - 1]);
            });
            go(walk);
        } catch (const Error&) {
            if (expected.empty()) throw;
        }
        return all;
    }

    const Catalog& catalog_;
    std::string root_;
    PlanetOptions planets_;
    std::size_t chunks_;
    std::map<std::string, std::vector<std::uint64_t>> walks_;
};

}  // namespace inward::test
