#include "plate_pose.hpp"

#include "inward/core/maths.hpp"

namespace inward::generation {

PlatePose::PlatePose(int size, float middle_x, float middle_y)
    : size_(size),
      reach_(size * 7 / 4),
      middle_x_(middle_x * static_cast<float>(size)),
      middle_y_(middle_y * static_cast<float>(size)),
      row_shears_(2 * reach_),
      column_shears_(2 * reach_) {
    for (int line = -reach_; line < reach_ + size; ++line)
        rows_.push_back(size * columns_.emplace_back(wrap_around(line, size)));
    advance({});
}

void PlatePose::advance(const PlateMotion& motion) {
    const auto size = static_cast<float>(size_);
    middle_x_ += motion.x * size;
    middle_y_ += motion.y * size;
    angle_ += motion.spin;
    middle_column_ = wrap_around(whole_below(middle_x_ + 0.5F), size_);
    middle_row_ = wrap_around(whole_below(middle_y_ + 0.5F), size_);
    const auto sine = static_cast<float>(portable::sin(angle_));
    const auto cosine = static_cast<float>(portable::cos(angle_));
    scaled_sine_ = sine / size;
    scaled_cosine_ = cosine / size;
    const float along_rows = -sine / (1 + cosine);
    for (int line = -reach_; line < reach_; ++line) {
        row_shears_[reach_ + line] = whole_below(along_rows * static_cast<float>(line) + 0.5F);
        column_shears_[reach_ + line] = whole_below(sine * static_cast<float>(line) + 0.5F);
    }
}

PlatePose::Spot PlatePose::spot_of(int cell) const {
    const int half = size_ / 2;
    const int x = columns_[reach_ + cell % size_ - middle_column_ + half] - half;
    const int y = columns_[reach_ + cell / size_ - middle_row_ + half] - half;
    const int sheared = x - row_shears_[reach_ + y];
    const int own_y = y - column_shears_[reach_ + sheared];
    return {static_cast<std::int16_t>(sheared - row_shears_[reach_ + own_y]),
            static_cast<std::int16_t>(own_y)};
}

}  // namespace inward::generation
