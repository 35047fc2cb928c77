#pragma once

#include "inward/generation/planet/tectonics.hpp"

namespace inward::generation {

/// Where a plate lies. It is turned by three shears (Paeth, 1986), which take cells to cells one to
/// one, so turning opens no holes. It may turn by up to 0.6 radians.
class PlatePose {
public:
    /// On the plate, in cells from its middle.
    struct Spot {
        std::int16_t x;
        std::int16_t y;
    };

    /// The middle is in map widths.
    PlatePose(int size, float middle_x, float middle_y);

    void advance(const PlateMotion& motion);

    /// A function from a spot to its cell, until the next `advance`.
    auto placer() const {
        return [along_rows = &row_shears_[reach_], along_columns = &column_shears_[reach_],
                rows = &rows_[reach_ + middle_row_],
                columns = &columns_[reach_ + middle_column_]](Spot spot) {
            const int sheared = spot.x + along_rows[spot.y];
            const int y = spot.y + along_columns[sheared];
            return rows[y] + columns[sheared + along_rows[y]];
        };
    }
    Spot spot_of(int cell) const;
    /// From the plate's middle to a spot, along the map's axes and in map widths.
    std::array<float, 2> arm_of(Spot spot) const {
        const auto x = static_cast<float>(spot.x);
        const auto y = static_cast<float>(spot.y);
        return {x * scaled_cosine_ - y * scaled_sine_, x * scaled_sine_ + y * scaled_cosine_};
    }

private:
    int size_;
    /// The tables have their entries for 0 here.
    int reach_;
    /// In cells.
    float middle_x_;
    float middle_y_;
    int middle_column_ = 0;
    int middle_row_ = 0;
    float angle_ = 0;
    float scaled_sine_ = 0;
    float scaled_cosine_ = 0;
    std::vector<int> row_shears_;
    std::vector<int> column_shears_;
    /// The first cell of each row, and each column, round and round the map.
    std::vector<int> rows_;
    std::vector<int> columns_;
};

}  // namespace inward::generation
