// From other games' blocks to Inward's and back, by the tables of the packs' `imports.toml`.
#pragma once

#include "inward/content/models/model.hpp"
#include "inward/content/pack.hpp"

namespace inward::content {

/// Cells of one block's inside, both ends included.
struct CellBox {
    Int3 low;
    Int3 high;
};

struct BlockMatch {
    std::string block;
    /// The part of its inside that it fills. Empty if it is a whole block.
    std::vector<CellBox> shape{};
    /// If no table has it, its name with no state. The block is then a colour that seems near.
    std::string unknown{};
};

class BlockNames {
public:
    /// A later pack's entries win. An Error names the file, the place and the cause.
    void add_tables_of(const Pack& pack);

    BlockMatch match(const Material& material) const;
    std::string in_minecraft(const Material& material) const;

private:
    using Table = std::map<std::string, std::string, std::less<>>;

    /// Empty if it has none. It also tries the forms that names of stairs and the like shorten.
    std::string block_for(const std::string& name) const;
    std::string colour_near(std::string_view name) const;

    Table blocks_;
    Table shapes_;
    Table words_;
    Table dyes_;
    Table exports_;
};

/// The name of a block that is nothing but a colour.
std::string block_of_colour(std::uint32_t rgb, Material::Finish finish = Material::Finish::plain);

/// A chunk of air with those boxes filled.
Model::Fillings filled_in(std::span<const CellBox> shape, Model::Filling filling);

}  // namespace inward::content
