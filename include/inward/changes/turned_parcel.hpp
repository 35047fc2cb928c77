// The top bits of a Parcel are a turn, and the rest is the number of the one that is stored. So a
// turned copy costs nothing, however much is in it.
//
// In a chunk, the turn is in the root's axes. In an item, it comes after standing the parcel
// upright.
#pragma once

#include "inward/core/cell.hpp"
#include "inward/core/orientation.hpp"

namespace inward::changes {

inline constexpr int parcel_number_bits = 26;
inline constexpr Parcel most_parcels = (Parcel{1} << parcel_number_bits) - 1;

inline Parcel unturned(Parcel parcel) {
    return parcel & most_parcels;
}

inline bool has_sound_turn(Parcel parcel) {
    return parcel >> parcel_number_bits < Orientation::count;
}

inline Orientation turn_of(Parcel parcel) {
    return Orientation(static_cast<int>(parcel >> parcel_number_bits));
}

/// By so much more. No parcel stays none.
inline Parcel turned(Parcel parcel, Orientation turn) {
    return parcel == 0 ? 0
                       : unturned(parcel) | (turn * turn_of(parcel)).number() << parcel_number_bits;
}

/// Another stored one, with the same turn.
inline Parcel renumbered(Parcel parcel, Parcel number) {
    return (parcel & ~most_parcels) | number;
}

}  // namespace inward::changes
