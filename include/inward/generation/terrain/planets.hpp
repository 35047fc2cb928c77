// Simulates planets on a thread of its own, one at a time, and keeps the latest in memory and on
// disk. Any thread may call anything here.
#pragma once

#include <condition_variable>
#include <deque>
#include <thread>

#include "inward/core/recent.hpp"
#include "inward/generation/planet/planet.hpp"
#include "inward/generation/terrain/terms.hpp"

namespace inward::generation {

using SharedPlanet = std::shared_ptr<const Planet>;

struct PlanetOptions {
    /// Where simulated land is kept from one run to the next.
    std::optional<std::filesystem::path> cache{};
    /// Hears of waits on the thread that made the Planets, and may cancel them.
    Progress progress{};
    /// In bytes. The two latest planets are kept whatever their size.
    std::size_t memory_budget = std::size_t{16} << 20;
    std::size_t disk_budget = std::size_t{256} << 20;
};

class Planets {
public:
    explicit Planets(PlanetOptions options) : options_(std::move(options)) {}
    ~Planets();
    Planets(const Planets&) = delete;
    Planets& operator=(const Planets&) = delete;

    /// What a far planet is drawn from. It is made on the calling thread.
    SharedPlanet sketch(const Realm& realm);
    /// Waits until it is made.
    SharedPlanet whole(const Realm& realm);
    /// Never waits. It has the planet begun if no other is under way, and gives the fraction that
    /// is done, or nothing once all is.
    std::optional<double> prepare(const Realm& realm);

    /// How many have been made, be it from the disk or not, and how many of those were simulated.
    std::size_t made() const { return made_; }
    std::size_t simulated() const { return simulated_; }
    /// How often the thread that made this has had to wait. In a game, that stalls the frames.
    std::size_t waits_of_owner() const { return waits_of_owner_; }

private:
    struct Order {
        Order(const Hash& name, const Realm& wanted) : key(name), realm(wanted) {}

        Hash key;
        Realm realm;
        std::atomic<double> done = 0;
        SharedPlanet planet;
        std::exception_ptr failure;
    };
    using SharedOrder = std::shared_ptr<Order>;

    SharedOrder find(const Hash& key);
    SharedOrder place(const Hash& key, const Realm& realm);
    void work();
    Planet make(Order& order);
    void keep(const SharedOrder& order);

    const PlanetOptions options_;
    const std::thread::id owner_ = std::this_thread::get_id();
    Recent<Planet> sketches_{4};
    std::atomic<std::size_t> made_ = 0;
    std::atomic<std::size_t> simulated_ = 0;
    std::size_t waits_of_owner_ = 0;
    std::atomic<bool> ending_ = false;

    std::mutex mutex_;
    std::condition_variable changed_;
    /// The first is under way.
    std::deque<SharedOrder> waiting_;
    /// The last to be used comes first.
    std::deque<SharedOrder> finished_;
    std::thread worker_;
};

/// The map of a picture, and the latitudes that it spans.
Map land_of(const content::Elevation& elevation);
inline Latitudes latitudes_of(const content::PlanetSettings& settings) {
    return settings.elevation ? Latitudes{settings.elevation->north, settings.elevation->south}
                              : Latitudes();
}

}  // namespace inward::generation
