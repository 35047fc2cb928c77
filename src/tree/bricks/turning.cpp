#include "turning.hpp"

namespace inward::tree {

Brick::Contents turned(const Brick::Contents& contents, Orientation turn) {
    if (!turn.turns()) return contents;
    Brick::Contents made{{}, contents.light.turned(turn)};
    for (int index = 0; index < chunk_cells; ++index)
        made.cells[turn(Step(index)).index()] = contents.cells[index];
    return made;
}

Octaves turned(const Octaves& octaves, Orientation turn) {
    if (!turn.turns()) return octaves;
    Octaves made;
    for (int octave = 0; octave < octave_count; ++octave) {
        for_each_cell(Int3(0), Int3((1 << octave) - 1), [&](Int3 cell) {
            const int first = octave_index(octave, turn.cell(cell, 1 << octave), 0);
            for (int face = 0; face < face_count; ++face)
                made[first + turn.face(face)] =
                    octaves[octave_index(octave, cell, face)].turned(turn);
        });
    }
    return made;
}

CubeTexture turned_faces(const Faces& faces, Cell cell, Orientation turn) {
    CubeTexture made;
    for (int own = 0; own < face_count; ++own) {
        const int face = turn.face(own);
        for (int side = chunk_side, first = 0; side > 0; first += side * side, side /= 2) {
            for (int texel = 0; texel < side * side; ++texel) {
                Int3 at(0);
                at[width_axis(own)] = texel % side;
                at[height_axis(own)] = texel / side;
                at = turn.cell(at, side);
                made[face][first + at[width_axis(face)] + side * at[height_axis(face)]] =
                    faces.texture(cell, own)[first + texel].turned(turn);
            }
        }
    }
    return made;
}

std::uint8_t turned_face_bits(unsigned faces, Orientation turn) {
    unsigned made = 0;
    for_each_bit(faces, [&](int face) { made |= 1U << turn.face(face); });
    return static_cast<std::uint8_t>(made);
}

}  // namespace inward::tree
