// A site is a block as the generator sees it: a path, with the lineage along that path.
//
// Sites are shared and link only upward, so holding one keeps all that its neighbourhood rests on.
// Any thread may hold and read them. They must not outlive their SiteTable.
#pragma once

#include <array>
#include <atomic>
#include <map>
#include <mutex>
#include <unordered_map>

#include <boost/smart_ptr/intrusive_ptr.hpp>

#include "inward/content/catalog.hpp"
#include "inward/core/hash.hpp"
#include "inward/core/neighbourhood.hpp"
#include "inward/core/orientation.hpp"
#include "inward/core/path.hpp"
#include "inward/core/random.hpp"

namespace inward::generation {

/// Stands for a path and its lineage together, and so for one generated content.
struct SiteKey : Hash {};

class Site;
class SiteTable;
using SiteRef = boost::intrusive_ptr<const Site>;

class Site {
public:
    Site(const Site&) = delete;
    Site& operator=(const Site&) = delete;
    ~Site();

    const Site* parent() const { return holder(0); }
    /// Of the world that it was generated in, which for a carried block may be a friend's.
    WorldSeed seed() const { return home_.seed; }
    /// In the root's axes, as all steps and all generated blocks are.
    Step step() const { return step_; }
    /// How it lies. It is generated in its own axes, and its hashes go by those.
    Orientation orientation() const { return orientation_; }
    Step own_step(Step step) const { return orientation_.inverse()(step); }
    Cell cell() const { return cell_; }
    bool placed() const { return placed_; }
    /// Whether it was generated somewhere inside a block that was placed.
    bool in_placed() const { return in_placed_; }
    /// In the world that it was generated in.
    Path path() const;
    const SiteKey& key() const { return key_; }
    const PathHash& path_hash() const { return path_hash_; }
    const LineageHash& lineage_hash() const { return lineage_hash_; }

    /// The chunks one level up that hold the blocks around this one. Bit `axis` of `sides` picks
    /// the chunk across the nearer border along that axis, so 0 is the parent. Null until linked.
    const Site* holder(int sides) const { return holders_[sides].load(std::memory_order_acquire); }
    /// Null until worked out.
    const PackedNeighbourhood* neighbourhood() const {
        return neighbourhood_.load(std::memory_order_acquire);
    }
    bool has_window() const { return has_window_.load(std::memory_order_acquire); }
    /// Null but for blocks that are too costly to be made again.
    const std::shared_ptr<const Blocks>* kept() const {
        return kept_.load(std::memory_order_acquire);
    }

    // These record pure functions of the site, so it does not matter which thread comes first.
    void link_holder(int sides, const SiteRef& holder) const;
    void remember(const Neighbourhood& neighbours) const;
    void keep(std::shared_ptr<const Blocks> blocks) const;
    void note_window() const { has_window_.store(true, std::memory_order_release); }

private:
    friend class SiteTable;
    friend void intrusive_ptr_add_ref(const Site* site);
    friend void intrusive_ptr_release(const Site* site);

    /// What all the sites of one world share.
    struct Home {
        SiteTable& table;
        WorldSeed seed;
    };

    explicit Site(const Home& home) : home_(home) {}

    const Home& home_;
    SiteKey key_;
    PathHash path_hash_;
    LineageHash lineage_hash_;
    Cell cell_;
    Step step_;
    Orientation orientation_;
    bool placed_ = false;
    bool in_placed_ = false;
    mutable std::atomic<bool> has_window_ = false;
    mutable std::atomic<int> references_ = 1;
    mutable std::array<std::atomic<const Site*>, 8> holders_{};
    mutable std::atomic<const PackedNeighbourhood*> neighbourhood_ = nullptr;
    mutable std::atomic<const std::shared_ptr<const Blocks>*> kept_ = nullptr;
};

PathHash child_path_hash(const PathHash& parent, Step step);

/// Makes sites, and finds those that are still held, so that there is one of each.
class SiteTable {
public:
    explicit SiteTable(const content::Catalog& catalog) : catalog_(catalog) {}

    /// The root, or with an offset one of the blocks of void around it.
    SiteRef top(WorldSeed seed, Int3 offset, Cell cell, Orientation orientation);
    /// Unless it was placed, `cell` must be what the parent generates at that step.
    SiteRef child(const Site& parent, Step step, Cell cell, bool placed);
    /// The generated child, if anything holds it.
    SiteRef find_child(const Site& parent, Step step);

    std::size_t size() const;

private:
    friend void intrusive_ptr_release(const Site* site);

    /// With the mutex held.
    SiteRef find(const SiteKey& key);
    SiteRef insert(std::unique_ptr<Site> site);
    void destroy(const Site* site);

    const content::Catalog& catalog_;
    mutable std::mutex mutex_;
    std::map<WorldSeed, Site::Home> homes_;
    std::unordered_map<SiteKey, const Site*, HashBits> sites_;
};

/// As an argument of Site::holder, for a cell in the coordinates of the site's parent.
inline int sides_of(Int3 cell) {
    const Int3 chunk = glm::abs(chunk_of(cell));
    return chunk.x | chunk.y << 1 | chunk.z << 2;
}

}  // namespace inward::generation
