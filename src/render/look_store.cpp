#include "look_store.hpp"

namespace inward::render {
namespace {

constexpr int first_slot_bit = 16;
constexpr int most_turned_faces = 256;
constexpr std::size_t swatches_of_a_cube = sizeof(tree::CubeTexture) / sizeof(tree::PackedSwatch);

struct LookRow {
    /// Ten bits for the square root of each channel, in 512ths.
    std::uint32_t tint = 0;
    std::uint32_t bits = 0;
    PackedMaterial material{};
    /// The first swatch of its faces. For a relief, the number of its next side.
    std::uint32_t link = 0;
};

std::uint32_t pack_tint(content::Colour tint) {
    const glm::uvec3 roots(glm::min(glm::sqrt(tint) * 512.0F + 0.5F, 1023.0F));
    return roots.r | roots.g << 10 | roots.b << 20;
}

std::size_t room_for(int slot) {
    return slot + slot / 8 + 1;
}

}  // namespace

LookStore::LookStore(const tree::Faces& faces, Uploads& uploads)
    : faces_(faces),
      uploads_(uploads),
      by_id_(tree::first_open_chunk),
      first_octave_((faces.catalog().types().size() + most_turned_faces) * swatches_of_a_cube) {
    for (const content::BlockType& type : faces.catalog().types()) {
        const auto id = static_cast<BlockId>(materials_.size());
        const tree::Material& own = faces.material({id});
        materials_.push_back(
            {glm::vec3(own.gloss, own.metal, own.translucency) * 255.0F + 0.5F,
             static_cast<std::uint8_t>(
                 (tree::is_texel(id) ? PackedMaterial::of_texel : 0) |
                 (type.air_inside() == content::Air::space ? PackedMaterial::of_space : 0) |
                 (type.textured() ? PackedMaterial::of_texture : 0))});
    }
    looks_.reserve(by_id_.size() * sizeof(LookRow));
    reserve(1, 1);
    swatches_.write(0, faces_.textures());
    const LookRow of_air{};
    looks_.write(0, std::span(&of_air, 1));
}

void LookStore::reserve(std::size_t samples, std::size_t reliefs) {
    const auto most_texels = static_cast<std::size_t>(gl::limit(GL_MAX_TEXTURE_BUFFER_SIZE));
    samples_.reserve(
        std::min(samples, (most_texels - std::min(first_octave_, most_texels)) / chunk_cells));
    swatches_.reserve(first_octave_ * sizeof(tree::PackedSwatch) +
                      samples_.capacity() * sizeof(tree::Octaves));
    reliefs = std::min(reliefs, most_texels / std::tuple_size_v<tree::ReliefTile>);
    reliefs_.reserve(reliefs * sizeof(tree::ReliefTile));
    relief_room_ = std::max(relief_room_, static_cast<int>(reliefs));
}

void LookStore::add_looks_of(const tree::Brick& brick) {
    for (const std::shared_ptr<const tree::Look>& look : brick.looks) add_once(look);
}

void LookStore::add_once(const std::shared_ptr<const tree::Look>& look) {
    // A number is given out again only after its last look has gone.
    if (!by_id_[look->id].expired()) return;
    by_id_[look->id] = look;
    if (look->next_side) add_once(look->next_side);
    add(*look);
}

void LookStore::add(const tree::Look& look) {
    const std::optional<int> slot = look.relief  ? add_relief(look)
                                    : look.brick ? add_sample(look)
                                                 : std::nullopt;
    const content::BlockType& type = faces_.catalog()[look.cell];
    const auto has_slot = [this](const tree::Look& other) {
        return relief_slots_.find(other.relief).value_or(relief_room_) < relief_room_;
    };
    const auto flag = [](bool set, int bit) { return set ? 1U << bit : 0U; };
    LookRow row{pack_tint(look.relief ? look.depths : faces_.catalog().tint(look.cell)),
                static_cast<std::uint32_t>(slot.value_or(-1) + 1) << first_slot_bit};
    if (look.relief && slot) {
        row.bits |= static_cast<std::uint32_t>(look.up) | flag(true, 15);
        if (look.next_side && look.next_side->relief && has_slot(*look.next_side))
            row.link = look.next_side->id;
    } else {
        row.link = static_cast<std::uint32_t>(add_faces(look));
        row.bits |= flag(faces_.kind(look.cell) == tree::Faces::Kind::medium, 12) |
                    flag(type.matter == content::Matter::liquid, 13) | flag(type.glow > 0, 14);
        row.material = material(look.cell);
    }
    looks_.write(look.id, std::span(&row, 1));
}

std::optional<int> LookStore::add_sample(const tree::Look& look) {
    const std::optional<int> known = sample_slots_.find(look.brick);
    const int slot = known ? *known : sample_slots_.add(look.brick, samples_.capacity());
    if (slot >= samples_.capacity() && !known) reserve(room_for(slot), 0);
    if (slot >= samples_.capacity()) return std::nullopt;
    if (known) return slot;
    add_looks_of(*look.brick);
    uploads_.add([this, slot, brick = look.brick, packed = look.octaves] {
        return [this, slot, brick, unpacked = std::make_shared<UnpackedBrick>(*brick),
                octaves = std::make_shared<tree::Octaves>(packed->unpack())] {
            samples_.write(slot, *unpacked);
            swatches_.write(first_octave_ + slot * octaves->size(),
                            std::span<const tree::PackedSwatch>(*octaves));
            bytes_written_ += sizeof *octaves;
        };
    });
    return slot;
}

std::optional<int> LookStore::add_relief(const tree::Look& look) {
    if (const std::optional<int> known = relief_slots_.find(look.relief))
        return *known < relief_room_ ? known : std::nullopt;
    const int slot = relief_slots_.add(look.relief, relief_room_);
    if (slot >= relief_room_) reserve(0, room_for(slot) + 16);
    if (slot >= relief_room_) return std::nullopt;
    uploads_.add([this, slot, packed = look.relief] {
        return [this, slot, packed, tile = std::make_shared<tree::ReliefTile>(packed->unpack())] {
            reliefs_.write(slot, std::span(tile.get(), 1));
            bytes_written_ += sizeof *tile;
        };
    });
    return slot;
}

std::size_t LookStore::add_faces(const tree::Look& look) {
    const std::size_t of_its_type = static_cast<std::size_t>(look.cell.type) * swatches_of_a_cube;
    if (!look.faces) return of_its_type;
    const std::optional<int> known = turned_slots_.find(look.faces);
    const int slot = known ? *known : turned_slots_.add(look.faces, most_turned_faces);
    if (slot >= most_turned_faces) return of_its_type;
    const std::size_t cube = faces_.catalog().types().size() + slot;
    if (!known) swatches_.write(cube, std::span(look.faces.get(), 1));
    return cube * swatches_of_a_cube;
}

void LookStore::bind(gl::Uniforms& uniforms) const {
    uniforms.set("looks", looks_)
        .set("swatches", swatches_)
        .set("reliefs", reliefs_)
        .set("frame.first_octave", static_cast<int>(first_octave_))
        .set("sample_cells", samples_.cells())
        .set("sample_light", samples_.light());
}

}  // namespace inward::render
