#include "core_types.hpp"

namespace inward::content {
namespace {

BlockType core_type(std::string name, Matter matter, float opacity) {
    BlockType type;
    type.name = std::move(name);
    type.matter = matter;
    type.opacity = opacity;
    type.colour = colour_from_srgb(0xff00dc);
    type.glow = opacity;
    return type;
}

/// For light it is clear, since the flood of a landscape's own blocks says what is dark.
BlockType realm_type() {
    BlockType type = core_type("core:realm", Matter::solid, 0);
    type.realm = true;
    return type;
}

/// Faint, so that whoever builds a fragment can see it.
BlockType marker_type(std::string name, Matter matter, float opacity) {
    BlockType type = core_type(std::move(name), matter, opacity);
    type.colour = colour_from_srgb(0xa0c8ff);
    type.glow = 0;
    type.replaceable = matter != Matter::solid;
    type.shape.model = Shape::Model::boxes;
    return type;
}

/// White, so that its tint is its colour.
BlockType texel_type(std::string name, bool mosaic) {
    BlockType type;
    type.name = std::move(name);
    type.colour = Colour(1);
    type.tinted = true;
    type.mosaic = mosaic;
    return type;
}

BlockType spark_type() {
    BlockType type = texel_type("core:spark", false);
    type.glow = 0.6F;
    return type;
}

/// For light and for bodies it is clear, since its own blocks say what is in the way.
BlockType part_type(std::string name, float glow) {
    BlockType type = texel_type(std::move(name), false);
    type.part = type.landmark = true;
    type.matter = Matter::soft;
    type.opacity = 0.5F;
    type.glow = glow;
    type.ambient = 0.6F;
    return type;
}

}  // namespace

std::vector<BlockType> core_types() {
    return {core_type("core:air", Matter::nothing, 0),
            core_type("core:void", Matter::solid, 0),
            core_type("core:error", Matter::solid, 1),
            texel_type("core:texel", false),
            texel_type("core:mosaic", true),
            realm_type(),
            marker_type("core:struct_air", Matter::soft, 0.2F),
            marker_type("core:obstacle", Matter::solid, 0.01F),
            part_type("core:part", 0),
            part_type("core:glowing_part", 0.4F),
            spark_type()};
}

}  // namespace inward::content
