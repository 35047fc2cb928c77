// A box of blocks that can be put anywhere, and VoxelCore's `.vox` file for it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "inward/core/cell.hpp"
#include "inward/core/grid.hpp"

namespace inward::content {

class Catalog;

inline constexpr int max_fragment_side = 256;

/// Air in it leaves what was there; `core:struct_air` clears that.
class Fragment {
public:
    /// An Error if a side is not from 1 to `max_fragment_side`.
    Fragment(Int3 size, const std::function<Cell(Int3)>& block_at);

    Int3 size() const { return size_; }
    const std::vector<Cell>& palette() const { return palette_; }
    int volume() const { return size_.x * size_.y * size_.z; }
    Cell operator[](Int3 at) const { return palette_[cells_[offset_of(at)]]; }

    /// To the blocks that are not air, if there are any.
    Fragment cropped() const;

    /// A view of it after some quarter turns, each of which takes (x, z) to (last - z, x).
    class Turned {
    public:
        Turned(const Fragment& fragment, int turns, const Catalog& catalog);

        Int3 size() const { return fragment_.turned_size(turns_); }
        Cell operator[](Int3 at) const { return block(*index_at(at)); }

        Fragment copy() const {
            return {size(), [this](Int3 at) { return (*this)[at]; }};
        }

        /// For bulk work: a block's place in the palette, how far on the next one along x has its
        /// own, and what such a place stands for.
        const std::uint16_t* index_at(Int3 at) const {
            return &fragment_.cells_[first_ + at.x * steps_.x + at.y * steps_.y + at.z * steps_.z];
        }
        int step_along_x() const { return steps_.x; }
        Cell block(std::size_t index) const;

    private:
        int offset_of(Int3 at) const {
            return fragment_.offset_of(fragment_.before_turning(at, turns_));
        }

        const Fragment& fragment_;
        int turns_;
        const Catalog& catalog_;
        int first_ = offset_of(Int3(0));
        Int3 steps_ =
            Int3(offset_of({1, 0, 0}), offset_of({0, 1, 0}), offset_of({0, 0, 1})) - first_;
    };

    Int3 turned_size(int turns) const {
        return turns % 2 == 0 ? size_ : Int3(size_.z, size_.y, size_.x);
    }
    Int3 before_turning(Int3 at, int turns) const;

private:
    int offset_of(Int3 at) const { return (at.y * size_.z + at.z) * size_.x + at.x; }

    Int3 size_;
    std::vector<Cell> palette_;
    std::vector<std::uint16_t> cells_;
};

/// An Error gives the cause, but not the file. With an `edition`, that must know the blocks.
Fragment decode_fragment(std::string_view bytes, const Catalog& catalog,
                         std::optional<std::size_t> edition = {});
std::string encode_fragment(const Fragment& fragment, const Catalog& catalog);

}  // namespace inward::content
