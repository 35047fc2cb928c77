#include "inward/generation/site.hpp"

#include <algorithm>

#include <boost/container/small_vector.hpp>

#include "inward/generation/orientations.hpp"

namespace inward::generation {
namespace {

SiteKey generated_key(const Site& parent, Step step) {
    return {hash_of(parent.key(), step)};
}

/// A lineage goes by names, and two pack sets may give one name different insides.
SiteKey key_in_set(const Hash& key, const content::BlockType& type) {
    return {type.set == 0 ? key : hash_of(key, static_cast<std::uint32_t>(type.set))};
}

/// Orders every use of a site before the thread that drops the last reference frees it.
bool drop_reference(std::atomic<int>& references) {
    return references.fetch_sub(1, std::memory_order_acq_rel) == 1;
}

/// Unless another thread was first.
template <class Value>
void hand_over(std::unique_ptr<const Value> value, std::atomic<const Value*>& owner) {
    const Value* unknown = nullptr;
    if (owner.compare_exchange_strong(unknown, value.get())) {
        [[maybe_unused]] const Value* const now_owned_by_the_site = value.release();
    }
}

}  // namespace

PathHash child_path_hash(const PathHash& parent, Step step) {
    return {hash_of(parent, step)};
}

Site::~Site() {
    delete neighbourhood_.load(std::memory_order_relaxed);
    delete kept_.load(std::memory_order_relaxed);
}

Path Site::path() const {
    Path steps;
    for (const Site* at = this; at->parent() != nullptr; at = at->parent())
        steps.push_back(at->step());
    std::ranges::reverse(steps);
    return steps;
}

void Site::link_holder(int sides, const SiteRef& holder) const {
    const Site* unlinked = nullptr;
    if (holders_[sides].compare_exchange_strong(unlinked, holder.get())) {
        intrusive_ptr_add_ref(holder.get());
    }
}

void Site::remember(const Neighbourhood& neighbours) const {
    hand_over(std::make_unique<const PackedNeighbourhood>(neighbours), neighbourhood_);
}

void Site::keep(std::shared_ptr<const Blocks> blocks) const {
    hand_over(std::make_unique<const std::shared_ptr<const Blocks>>(std::move(blocks)), kept_);
}

void intrusive_ptr_add_ref(const Site* site) {
    site->references_.fetch_add(1, std::memory_order_relaxed);
}

void intrusive_ptr_release(const Site* site) {
    if (drop_reference(site->references_)) site->home_.table.destroy(site);
}

SiteRef SiteTable::top(WorldSeed seed, Int3 offset, Cell cell, Orientation orientation) {
    std::unique_lock lock(mutex_);
    std::unique_ptr<Site> site(
        new Site(homes_.try_emplace(seed, Site::Home{*this, seed}).first->second));
    lock.unlock();
    site->cell_ = cell;
    site->orientation_ = orientation;
    const Int3 own = orientation.inverse()(offset);
    site->path_hash_ = {hash_of(own.x, own.y, own.z)};
    site->lineage_hash_ = {hash_of(catalog_[cell].name_hash, cell.variant)};
    site->key_ = key_in_set(hash_of(seed, site->path_hash_, site->lineage_hash_), catalog_[cell]);
    if (orientation.turns()) site->key_ = {hash_of(site->key_, orientation.number())};
    return insert(std::move(site));
}

SiteRef SiteTable::child(const Site& parent, Step step, Cell cell, bool placed) {
    std::unique_ptr<Site> site(new Site(parent.home_));
    site->cell_ = cell;
    site->step_ = step;
    site->placed_ = placed;
    site->in_placed_ = !placed && (parent.placed() || parent.in_placed());
    site->orientation_ = Orientations(parent, catalog_).of(step);
    site->path_hash_ = child_path_hash(parent.path_hash(), parent.own_step(step));
    site->lineage_hash_ = {
        hash_of(parent.lineage_hash(), catalog_[cell].name_hash, cell.variant, placed)};
    site->key_ = placed
                     ? key_in_set(hash_of(parent.key(), step, site->lineage_hash_), catalog_[cell])
                     : generated_key(parent, step);
    site->holders_[0] = &parent;
    return insert(std::move(site));
}

SiteRef SiteTable::find_child(const Site& parent, Step step) {
    const SiteKey key = generated_key(parent, step);
    const std::scoped_lock lock(mutex_);
    return find(key);
}

std::size_t SiteTable::size() const {
    const std::scoped_lock lock(mutex_);
    return sites_.size();
}

SiteRef SiteTable::find(const SiteKey& key) {
    const auto found = sites_.find(key);
    if (found == sites_.end()) return nullptr;
    // A site with no references is on its way to `destroy`, and must not come back.
    std::atomic<int>& references = found->second->references_;
    for (int count = references.load(); count != 0;) {
        if (references.compare_exchange_weak(count, count + 1)) return {found->second, false};
    }
    return nullptr;
}

SiteRef SiteTable::insert(std::unique_ptr<Site> site) {
    const std::scoped_lock lock(mutex_);
    if (SiteRef twin = find(site->key_)) return twin;
    sites_[site->key_] = site.get();
    if (site->parent() != nullptr) intrusive_ptr_add_ref(site->parent());
    return {site.release(), false};
}

// A loop, since the last site of a branch may take 100,000 levels with it.
void SiteTable::destroy(const Site* site) {
    boost::container::small_vector<const Site*, 16> unused{site};
    while (!unused.empty()) {
        const std::unique_ptr<const Site> last(unused.back());
        unused.pop_back();
        for (const std::atomic<const Site*>& link : last->holders_) {
            const Site* const holder = link.load();
            if (holder != nullptr && drop_reference(holder->references_)) unused.push_back(holder);
        }
        const std::scoped_lock lock(mutex_);
        const auto entry = sites_.find(last->key_);
        if (entry != sites_.end() && entry->second == last.get()) sites_.erase(entry);
    }
}

}  // namespace inward::generation
