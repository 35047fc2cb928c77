// A box of cells on its way from another tool's file, or to one. Its y is up.
#pragma once

#include <array>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "inward/core/error.hpp"
#include "inward/core/grid.hpp"

namespace inward::content {

inline constexpr int max_model_side = 4096;
inline constexpr int max_model_levels = 3;
inline constexpr std::size_t max_model_cells = std::size_t{1} << 28;

struct Material {
    enum class Finish : std::uint8_t { plain, glowing, clear };

    bool operator<(const Material& other) const {
        return std::tie(rgb, finish, name) < std::tie(other.rgb, other.finish, other.name);
    }

    /// A block of Inward or of another game, perhaps with a `[state]`. Empty for a mere colour.
    std::string name{};
    std::uint32_t rgb = 0;
    Finish finish = Finish::plain;
};

class Model {
public:
    /// A place in the palette. 0 is an empty cell.
    using Index = std::uint16_t;
    using Cells = std::array<Index, chunk_cells>;

    /// An Error if a side is not from 1 to `max_model_side`.
    explicit Model(glm::i64vec3 size);
    Model(Model&&) = default;
    Model& operator=(Model&&) = default;
    ~Model() = default;

    Int3 size() const { return size_; }
    /// The least n for which it fits into 16^n cells a side.
    int levels() const;
    bool empty() const { return chunks_.empty(); }
    std::span<const Material> palette() const { return palette_; }
    /// It is added if it is new.
    Index index_of(const Material& material);

    Index operator[](Int3 at) const;
    /// The cell must be within the size. An Index of 0 changes nothing.
    void set(Int3 at, Index index) {
        if (index != 0) cells_around(at)[Step(at).index()] = index;
    }

    /// Calls `visit(Int3, Index)` for each cell that is not empty, a chunk at a time.
    template <class Visit>
    void for_each_filled(Visit&& visit) const {
        for (const auto& [key, cells] : chunks_) {
            for (int index = 0; index < chunk_cells; ++index) {
                if (cells[index] != 0)
                    visit(place_of(key) * chunk_side + Step(index).xyz(), cells[index]);
            }
        }
    }

    /// What a caller has made of a cell or a chunk, by a number of its own. 0 is air.
    using Filling = std::uint32_t;
    using Fillings = std::array<Filling, chunk_cells>;
    /// Turns it into chunks within chunks, from the finest up, and returns the outermost. `make`
    /// gets each of the others. `of_palette` has a Filling for each Index.
    Fillings nest(std::span<const Filling> of_palette,
                  const std::function<Filling(const Fillings&)>& make,
                  const Progress& progress = {}) const;

    /// Its cells are blocks that one walks among, as a schematic's are.
    bool life_size = false;

private:
    using Key = std::uint32_t;

    static Key key_of(Int3 place) { return place.x | place.z << 8 | place.y << 16; }
    static Int3 place_of(Key key) { return {key & 255, key >> 16, key >> 8 & 255}; }
    Cells& cells_around(Int3 at);

    Int3 size_;
    std::vector<Material> palette_{Material()};
    std::map<Material, Index> indices_;
    std::map<Key, Cells> chunks_;
    /// The chunk that was last written.
    std::pair<Key, Cells*> last_{0, nullptr};
};

}  // namespace inward::content
