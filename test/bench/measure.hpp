#pragma once

#include <ctime>
#include <thread>

#include "bench.hpp"
#include "figure.hpp"
#include "inward/core/platform.hpp"
#include "inward/game/game.hpp"

namespace inward::bench {

template <class Work>
double seconds_on(clockid_t clock, Work&& work) {
    timespec start{};
    timespec end{};
    clock_gettime(clock, &start);
    work();
    clock_gettime(clock, &end);
    return static_cast<double>(end.tv_sec - start.tv_sec) +
           1e-9 * static_cast<double>(end.tv_nsec - start.tv_nsec);
}

/// The processor time that the calling thread spends.
template <class Work>
double thread_seconds(Work&& work) {
    return seconds_on(CLOCK_THREAD_CPUTIME_ID, work);
}

template <class Work>
double wall_seconds(Work&& work) {
    return seconds_on(CLOCK_MONOTONIC, work);
}

inline double heap_in_use() {
    return static_cast<double>(platform::heap_bytes());
}

inline void dive_a_level(game::Game& game) {
    for (int tick = 0; tick < sim::ticks_per_second; ++tick)
        game.tick({{sim::Action::shrink}, {}, true});
}

/// Sixty frames a second, however long each takes.
template <class Frame>
void in_real_time(int count, Frame&& frame) {
    auto next = std::chrono::steady_clock::now();
    for (int number = 0; number < count; ++number) {
        frame(number);
        next += std::chrono::microseconds(1'000'000 / sim::ticks_per_second);
        std::this_thread::sleep_until(next);
    }
}

/// The median of `first() / second()`. Taking them in turns cancels the machine's changes of pace.
template <class First, class Second>
Reading median_ratio(int rounds, First&& first, Second&& second) {
    std::vector<double> ratios;
    for (int round = 0; round < rounds; ++round) {
        const double early = round % 2 == 0 ? first() : second();
        ratios.push_back(round % 2 == 0 ? early / second() : first() / early);
    }
    return Reading(ratios);
}

Figures measure_memory(const game::GameSetup& setup);
Figures measure_generation(const game::GameSetup& setup);
Figures measure_noise(const game::GameSetup& setup);
Figures measure_landscapes(const game::GameSetup& setup);
Figures measure_geography(const game::GameSetup& setup);
Figures measure_planets(const game::GameSetup& setup);
Figures measure_globes(const game::GameSetup& setup);
Figures measure_orbit(const game::GameSetup& setup, const BenchOptions& options);
Figures measure_meshing(const game::GameSetup& setup);
Figures measure_threads(const game::GameSetup& setup);
Figures measure_dive(const game::GameSetup& setup);
Figures measure_depth(const game::GameSetup& setup);
Figures measure_saving(const game::GameSetup& setup);
Figures measure_fidelity(const game::GameSetup& setup);
Figures measure_popping(const game::GameSetup& setup);
Figures measure_streaming(const game::GameSetup& setup);
Figures measure_drawing(const game::GameSetup& setup);
Figures measure_turning(const game::GameSetup& setup);
Figures measure_types(const game::GameSetup& setup);
Figures measure_loop(const game::GameSetup& setup);
Figures measure_hand(const game::GameSetup& setup);
Figures measure_life(const game::GameSetup& setup);
Figures measure_models(const game::GameSetup& setup);
Figures measure_loading(const game::GameSetup& setup);
Figures measure_peers(const game::GameSetup& setup, const BenchOptions& options);
Figures measure_soak(const game::GameSetup& setup, int minutes);

}  // namespace inward::bench
