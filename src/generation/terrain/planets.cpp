#include "inward/generation/terrain/planets.hpp"

#include "column_keys.hpp"
#include "inward/core/platform.hpp"
#include "inward/generation/algorithms.hpp"
#include "inward/generation/planet/island.hpp"
#include "land_cache.hpp"

namespace inward::generation {
namespace {

constexpr std::chrono::milliseconds between_reports{15};
constexpr std::size_t bytes_per_cell = 32;
/// The share of the time that the land takes. The rest is its weather and rivers.
constexpr double shaping_share = 0.95;

constexpr int thumbnail_size = 32;

struct Ended {};

std::uint64_t planet_seed(const Realm& realm) {
    return static_cast<std::uint64_t>(realm.seed);
}

Hash planet_key(const Realm& realm) {
    return hash_of(identity_of(realm.landscape), realm.seed);
}

}  // namespace

Map land_of(const content::Elevation& elevation) {
    if (!elevation.wraps)
        return as_island(elevation.metres, elevation.width, content::most_planet_size);
    Map land(elevation.width);
    land.values = elevation.metres;
    return land;
}

Planets::~Planets() {
    {
        const std::scoped_lock lock(mutex_);
        ending_ = true;
    }
    changed_.notify_all();
    if (worker_.joinable()) worker_.join();
}

SharedPlanet Planets::sketch(const Realm& realm) {
    const content::PlanetSettings& settings = realm.landscape.planet.value();
    return sketches_.find(planet_key(realm), [&] {
        const PlanetCode& code = planet_code(realm);
        const std::uint64_t seed = planet_seed(realm);
        const Map land = settings.elevation ? resampled(land_of(*settings.elevation), sketch_size)
                                            : code.sketch(seed);
        return settings.globe ? code.complete_globe(land, land, *settings.globe, seed)
                              : code.complete(land, latitudes_of(settings), seed);
    });
}

SharedPlanet Planets::whole(const Realm& realm) {
    const Hash key = planet_key(realm);
    std::unique_lock lock(mutex_);
    SharedOrder order = find(key);
    if (!order) order = place(key, realm);
    const auto settled = [&] { return order->planet || order->failure; };
    const bool owner = std::this_thread::get_id() == owner_;
    if (owner && !settled()) ++waits_of_owner_;
    while (!settled()) {
        if (owner && options_.progress) {
            lock.unlock();
            options_.progress(order->done);
            lock.lock();
        }
        changed_.wait_for(lock, between_reports, settled);
    }
    if (order->failure) std::rethrow_exception(order->failure);
    return order->planet;
}

std::optional<double> Planets::prepare(const Realm& realm) {
    const Hash key = planet_key(realm);
    const std::scoped_lock lock(mutex_);
    if (const SharedOrder order = find(key))
        return order->planet ? std::nullopt : std::optional<double>(order->done);
    if (waiting_.empty()) place(key, realm);
    return 0;
}

Planets::SharedOrder Planets::find(const Hash& key) {
    const auto named = [&](const SharedOrder& order) { return order->key == key; };
    if (const auto found = std::ranges::find_if(finished_, named); found != finished_.end()) {
        std::rotate(finished_.begin(), found, found + 1);
        return finished_.front();
    }
    const auto found = std::ranges::find_if(waiting_, named);
    return found != waiting_.end() ? *found : nullptr;
}

Planets::SharedOrder Planets::place(const Hash& key, const Realm& realm) {
    if (!worker_.joinable()) worker_ = std::thread([this] { work(); });
    changed_.notify_all();
    return waiting_.emplace_back(std::make_shared<Order>(key, realm));
}

void Planets::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return ending_ || !waiting_.empty(); });
        if (ending_) return;
        const SharedOrder order = waiting_.front();
        lock.unlock();
        SharedPlanet planet;
        std::exception_ptr failure;
        try {
            planet = std::make_shared<const Planet>(make(*order));
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        order->planet = planet;
        order->failure = failure;
        waiting_.pop_front();
        if (planet) keep(order);
        changed_.notify_all();
    }
}

Planet Planets::make(Order& order) {
    ++made_;
    const content::PlanetSettings& settings = order.realm.landscape.planet.value();
    const std::uint64_t seed = planet_seed(order.realm);
    const PlanetCode& code = planet_code(order.realm);
    if (settings.elevation)
        return code.complete(land_of(*settings.elevation), latitudes_of(settings), seed);
    const auto progress = [&](double fraction) {
        if (ending_) throw Ended();
        order.done = fraction * shaping_share;
    };
    const auto simulate = [&] {
        ++simulated_;
        // Its large maps come fresh from the system, on top of whatever the heap is holding idle.
        platform::return_free_memory();
        return code.shape(seed, settings.size, progress, nullptr);
    };
    const Greys land = options_.cache
                           ? cached_land(*options_.cache, options_.disk_budget, seed, settings.size,
                                         code.shape(seed, thumbnail_size, {}, nullptr), simulate)
                           : simulate();
    return settings.globe
               ? code.complete_globe(to_metres(land), code.sketch(seed), *settings.globe, seed)
               : code.complete(to_metres(land), {}, seed);
}

void Planets::keep(const SharedOrder& order) {
    finished_.push_front(order);
    std::size_t bytes = 0;
    for (std::size_t nth = 0; nth < finished_.size(); ++nth) {
        bytes += finished_[nth]->planet->heights.values.size() * bytes_per_cell;
        if (nth >= 2 && bytes > options_.memory_budget) finished_.resize(nth);
    }
}

}  // namespace inward::generation
