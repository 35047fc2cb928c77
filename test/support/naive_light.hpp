// Light by the book: a queue of cells, one channel at a time.
#pragma once

#include <deque>

#include "inward/tree/light/flood.hpp"
#include "support/namespaces.hpp"

namespace inward::test {

class NaiveLight {
public:
    /// `block_at` is asked for the cells of 3×3×3 chunks, from -16 to 31.
    template <class BlockAt>
    NaiveLight(const Catalog& catalog, BlockAt&& block_at) {
        std::vector<LampLevels> lamps(cell_count);
        for_each_cell(Int3(first), Int3(last), [&](Int3 at) {
            const Cell cell = block_at(at);
            clear_[index(at)] = !catalog[cell].opaque();
            lamps[index(at)] = lamp_levels(cell, catalog);
        });
        for (int channel = 0; channel < 3; ++channel)
            spread(channel, [&](Int3 at) { return lamps[index(at)][channel]; });
        spread(3, [&](Int3 at) { return in_tall_gap(at) ? full_light : 0; });
    }

    Flood flood() const {
        Flood flood({});
        for_each_cell(Int3(-1), Int3(chunk_side), [&](Int3 at) {
            flood.clear[Flood::index(at)] = clear_[index(at)] ? 1 : 0;
            for (int channel = 0; channel < channel_count; ++channel)
                flood.levels[channel][Flood::index(at)] = level(channel, at);
        });
        flood.room = {};
        for_each_cell(Int3(-1), Int3(chunk_side - 1), [&](Int3 at) {
            for_each_cell(at + 1 - Flood::room_reach, at + Flood::room_reach, [&](Int3 near) {
                if (clear_[index(near)]) ++flood.room[Flood::index(at)];
            });
        });
        return flood;
    }

private:
    static constexpr int first = -chunk_side;
    static constexpr int last = 2 * chunk_side - 1;
    static constexpr int side = last - first + 1;
    static constexpr std::size_t cell_count = std::size_t{side} * side * side;

    static int index(Int3 at) {
        return at.x - first + side * (at.z - first + side * (at.y - first));
    }
    static bool within(Int3 at) { return glm::clamp(at, first, last) == at; }

    std::uint8_t level(int channel, Int3 at) const {
        return clear_[index(at)] ? levels_[channel][index(at)] : 0;
    }

    bool in_tall_gap(Int3 at) const {
        int height = -1;
        for (const int up : {-1, 1}) {
            for (Int3 next = at; height < chunk_side && (!within(next) || clear_[index(next)]);
                 next.y += up)
                ++height;
        }
        return height >= chunk_side;
    }

    template <class Source>
    void spread(int channel, Source&& source) {
        std::vector<std::uint8_t>& levels = levels_[channel];
        levels.resize(cell_count);
        std::deque<Int3> queue;
        for_each_cell(Int3(first), Int3(last), [&](Int3 at) {
            levels[index(at)] = static_cast<std::uint8_t>(source(at));
            if (levels[index(at)] > 0) queue.push_back(at);
        });
        for (; !queue.empty(); queue.pop_front()) {
            const int dimmer = levels[index(queue.front())] - 1;
            for (int face = 0; face < face_count; ++face) {
                const Int3 next = queue.front() + normal_of(face);
                if (!within(next) || !clear_[index(next)] || levels[index(next)] >= dimmer)
                    continue;
                levels[index(next)] = static_cast<std::uint8_t>(dimmer);
                queue.push_back(next);
            }
        }
    }

    std::vector<bool> clear_ = std::vector<bool>(cell_count);
    std::array<std::vector<std::uint8_t>, channel_count> levels_;
};

}  // namespace inward::test
