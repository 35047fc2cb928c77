// How closed blocks are drawn. Any thread may call anything here.
//
// A closed block borrows the interior of a sample: a block of its type, generated once with the
// same sides in the open. From afar that is drawn in octaves of 8³, 4³, 2³ and 1 cells.
#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <unordered_map>

#include "inward/tree/bricks/brick.hpp"
#include "inward/tree/bricks/faces.hpp"
#include "inward/tree/bricks/relief_tile.hpp"

namespace inward::tree {

inline constexpr std::uint8_t all_faces = (1 << face_count) - 1;

/// A block and as much of its surroundings as shows from afar.
struct Setting {
    static constexpr int draws = 3;

    auto operator<=>(const Setting&) const = default;

    Cell cell;
    /// What lies across the exposed faces. Across the others is more of the same block.
    Cell fluid;
    /// A bit for each, in the block's own axes.
    std::uint8_t exposed_faces = 0;
    bool placed = false;
    /// Which of several samples.
    std::uint8_t draw = 0;
    /// Each relief has a number of its own.
    std::uint64_t relief = 0;
    Orientation orientation{};
};

/// Octave n has 2^n cells a side, and a swatch for each face of each.
inline constexpr int octave_count = 4;
using Octaves = std::array<PackedSwatch, std::size_t{1 + 8 + 64 + 512} * face_count>;

inline int octave_index(int octave, Int3 cell, int face) {
    const int coarser_cells = ((1 << 3 * octave) - 1) / 7;
    return (coarser_cells + (cell.x | cell.z << octave | cell.y << 2 * octave)) * face_count + face;
}

struct Look {
    LookId id = 0;
    Cell cell;
    /// Both are null if its faces are all there is to it. The brick's own looks are of that sort.
    SharedBrick brick;
    std::shared_ptr<const Packed<Octaves>> octaves;
    /// For the `core:realm` cells of one chunk, and then `depths` is the colour of a cut.
    std::shared_ptr<const Packed<ReliefTile>> relief{};
    content::Colour depths{0};
    /// Of a tint. Holding it keeps the next tint from baking the same sample again.
    std::shared_ptr<const Look> untinted{};
    /// Of a turned block that has only faces. Any other has its type's.
    std::shared_ptr<const CubeTexture> faces{};
    /// Of a relief: the face that its pillars point to. On a globe's edge, the ground is only what
    /// lies under the next side's relief too.
    int up = top_face;
    std::shared_ptr<const Look> next_side{};
};

class Looks {
public:
    /// Nothing is baked until it is needed.
    explicit Looks(generation::Generator& generator) : generator_(generator) {}

    const Faces& faces();
    std::shared_ptr<const Look> find(Setting setting);
    std::shared_ptr<const Look> add_relief(const BakedRelief& relief,
                                           std::shared_ptr<const Look> next_side);

private:
    using SharedLook = std::shared_ptr<const Look>;
    struct SettingHash {
        std::size_t operator()(const Setting& setting) const noexcept;
    };

    SharedLook find_flat(Cell cell, Orientation orientation = {});
    Look bake(const Setting& setting);
    bool sealed(const Setting& setting);
    SharedLook known(const Setting& setting);
    SharedLook add(const Setting& setting, Look look);
    void forget_unused();

    generation::Generator& generator_;
    std::once_flag faces_baked_;
    std::optional<Faces> faces_;
    std::atomic<std::uint64_t> reliefs_ = 0;

    std::mutex mutex_;
    std::unordered_map<Setting, SharedLook, SettingHash> looks_;
    /// By type, the fluid around it, and whether it is placed.
    std::map<std::tuple<BlockId, Cell, bool>, bool> sealed_;
    std::vector<LookId> free_ids_;
    std::size_t next_id_ = air_look + 1;
    std::size_t added_since_forgetting_ = 0;
};

}  // namespace inward::tree
