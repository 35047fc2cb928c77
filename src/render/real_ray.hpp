// The reference's ray marching: one cell at a time, through real chunks.
#pragma once

#include "inward/generation/sculpture/part.hpp"
#include "real_chunk.hpp"

namespace inward::render {

/// A chunk, and the chunks that it lies in.
struct RealLevel {
    /// `point` is from the eye, in body heights.
    Vec3 cells_at(Vec3 point) const { return eye + point / cell_size; }
    /// `share_of` says how much a level with cells of some size counts.
    tree::Light light_at(Vec3 point, float (*share_of)(double)) const;

    RealChunk& chunk;
    /// In its cells, which are `cell_size` body heights.
    Vec3 eye;
    double cell_size;
    const RealLevel* outer;
    /// The innermost textured block that it lies in, whose material a texel takes.
    Cell textured = air_cell;
    bool in_space = false;
};

/// It opens blocks until they are as narrow as itself.
struct RealRay {
    /// One that starts at `range`, and is there `angle` wide for each body height from the eye.
    RealRay(Vec3 start, Vec3 way, double from_range, double angle, double widening);

    Vec3 point() const { return source + direction * range; }

    /// Calls `meet(level, block, turn, face)` for each block that is not the medium, until that
    /// returns false or the ray has come to `end`. There is no face for the block that it starts
    /// in.
    template <class Meet>
    bool walk(const RealLevel& level, const content::Catalog& catalog, double end, Meet& meet,
              std::optional<int> face = std::nullopt) {
        const Vec3 ahead = glm::step(0.0, direction);
        const Vec3 first = level.cells_at(point());
        const Vec3 from = level.cells_at(source) - ahead;
        const Vec3 per_cell = level.cell_size / direction;
        Int3 cell = glm::clamp(Int3(glm::mix(glm::ceil(first) - 1.0, glm::floor(first), ahead)), 0,
                               chunk_side - 1);
        while (range < end && inside_chunk(cell)) {
            const Step step(cell);
            const Cell block = level.chunk.block(step);
            if (level.chunk.opens(step) && level.cell_size > width()) {
                RealChunk& chunk = level.chunk.child(step);
                const Cell own = chunk.own_block();
                const RealLevel inner{
                    chunk,
                    (level.eye - Vec3(cell)) * double{chunk_side},
                    level.cell_size / chunk_side,
                    &level,
                    catalog[own].textured() ? own : level.textured,
                    level.in_space || catalog[own].air_inside() == content::Air::space};
                if (!walk(inner, catalog, end, meet, face)) return false;
            } else if (block != medium) {
                const Orientation lying = level.chunk.orientation(step);
                const Cell shown = generation::stand_in_for_part(block, lying.inverse()(step));
                if (shown != medium && !meet(level, shown, lying, face)) return false;
            }
            const Vec3 ranges = (Vec3(cell) - from) * per_cell;
            const int axis = ranges.x <= std::min(ranges.y, ranges.z) ? 0
                             : ranges.y <= ranges.z                   ? 1
                                                                      : 2;
            const int sign = direction[axis] > 0 ? 1 : -1;
            range = std::max(range, ranges[axis]);
            cell[axis] += sign;
            face = face_towards(axis, -sign);
        }
        return true;
    }

    double width() const;
    /// From where it is.
    void turn(Vec3 way);

    Vec3 source{0};
    Vec3 direction{0};
    double range;
    double first_range;
    double pixel_angle;
    double spread;
    Cell medium = air_cell;
};

}  // namespace inward::render
