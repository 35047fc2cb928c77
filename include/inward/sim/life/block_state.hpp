// What play keeps with a block.
#pragma once

#include "inward/changes/storage/save_state.hpp"
#include "inward/sim/inventory.hpp"

namespace inward::sim {

inline constexpr int most_slots_in_a_block = 27;

struct BlockState {
    enum class Yield : std::uint8_t {
        usual,
        /// It was paid for, and gives back just that.
        itself,
        /// It came from the inside of a block that was placed.
        nothing,
    };

    /// An Error if the bytes are damaged. No bytes are the default state, both ways.
    static BlockState from(std::string_view bytes);
    std::string bytes() const;

    /// Its script's table, as JSON.
    std::string data{};
    std::vector<changes::SavedStack> items{};
    Yield yield = Yield::usual;
    /// The liquid that a creature came to rest in, which is there again when it leaves.
    std::string displaced{};

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& data& items& yield& displaced;
    }
};

}  // namespace inward::sim
