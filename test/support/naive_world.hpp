// The world's rules, written as plainly as they can be: whole paths, plain recursion, no sharing.
#pragma once

#include <map>
#include <optional>

#include "inward/core/path.hpp"
#include "inward/core/random.hpp"
#include "inward/generation/lua/script_host.hpp"
#include "support/namespaces.hpp"

namespace inward::test {

/// Every block that the player has replaced.
using Replacements = std::map<Path, Cell>;

inline bool has_prefix(const Path& path, const Path& prefix) {
    return path.size() >= prefix.size() && std::equal(prefix.begin(), prefix.end(), path.begin());
}

inline Path extended(Path path, Step step) {
    path.push_back(step);
    return path;
}

/// Adds to a path as to three numbers in base 16. Nothing if that leaves the root.
inline std::optional<Path> offset_path(Path path, Int3 carry) {
    for (auto step = path.rbegin(); step != path.rend(); ++step) {
        const Int3 sum = step->xyz() + carry;
        *step = Step(sum);
        carry = chunk_of(sum);
    }
    return carry == Int3(0) ? std::optional(path) : std::nullopt;
}

/// For scripts that use no noise or shared streams, and find no ancestors.
class NaiveWorld {
public:
    NaiveWorld(const Catalog& catalog, Cell root, WorldSeed seed)
        : catalog_(catalog), host_(catalog), root_(root), seed_(seed) {}

    Cell block(const Path& path, const Replacements& replaced) {
        if (path.empty()) return root_;
        if (replaced.contains(path)) return replaced.at(path);
        return generated({path.begin(), path.end() - 1}, replaced)[path.back()];
    }

    Blocks blocks(const Path& path, const Replacements& replaced) {
        Blocks blocks = generated(path, replaced);
        for (const auto& [at, cell] : replaced) {
            if (at.size() == path.size() + 1 && has_prefix(at, path)) blocks.set(at.back(), cell);
        }
        return blocks;
    }

    Neighbourhood neighbours(const Path& path, const Replacements& replaced) {
        const Replacements seen = on_lineage(path, replaced);
        Neighbourhood around;
        Neighbourhood::for_each_offset([&](Int3 offset) {
            const std::optional<Path> other = offset_path(path, offset);
            around[offset] = other ? block(*other, seen) : void_cell;
        });
        return around;
    }

    /// As docs/architecture.md defines it.
    Hash seed(const Path& path, const Replacements& replaced) {
        Hash path_hash = hash_of(0, 0, 0);
        Hash lineage_hash = hash_of(name_hash(root_), root_.variant);
        Path prefix;
        for (const Step step : path) {
            prefix.push_back(step);
            const Cell cell = block(prefix, replaced);
            path_hash = hash_of(path_hash, step);
            lineage_hash =
                hash_of(lineage_hash, name_hash(cell), cell.variant, replaced.contains(prefix));
        }
        const Neighbourhood around = neighbours(path, replaced);
        std::array<std::uint64_t, Neighbourhood::size> names{};
        std::array<std::uint32_t, Neighbourhood::size> variants{};
        std::ranges::transform(around.values, names.begin(),
                               [&](Cell cell) { return name_hash(cell); });
        std::ranges::transform(around.values, variants.begin(), &Cell::variant);
        return hash_of(seed_, path_hash, lineage_hash, hash_of(names, variants));
    }

private:
    static Replacements on_lineage(const Path& path, Replacements replaced) {
        std::erase_if(replaced, [&](const auto& entry) { return !has_prefix(path, entry.first); });
        return replaced;
    }

    std::uint64_t name_hash(Cell cell) const { return hash_text(catalog_[cell].name).low; }

    const Blocks& generated(const Path& path, const Replacements& replaced) {
        const std::pair key(path, on_lineage(path, replaced));
        if (!generated_.contains(key)) {
            Surroundings around;
            around.neighbours = neighbours(path, key.second);
            around.seed = seed(path, key.second);
            around.placed = replaced.contains(path);
            for (int nth = 0; nth < std::min<int>(known_ancestors, static_cast<int>(path.size()));
                 ++nth)
                around.ancestors[nth] = block({path.begin(), path.end() - 1 - nth}, key.second);
            generated_.emplace(key, host_.run(around).blocks);
        }
        return generated_.at(key);
    }

    const Catalog& catalog_;
    ScriptHost host_;
    Cell root_;
    WorldSeed seed_;
    std::map<std::pair<Path, Replacements>, Blocks> generated_;
};

/// Mostly on and beside the borders of chunks, where neighbours are hardest to find.
inline Path border_path(Random& random, Depth depth) {
    constexpr std::array digits{0, 0, 1, 2, 8, 13, 14, 15, 15};
    const auto digit = [&] { return digits[random.below(digits.size())]; };
    Path path(depth);
    for (Step& step : path) step = Step(Int3{digit(), digit(), digit()});
    return path;
}

}  // namespace inward::test
