#include "look_store.hpp"

namespace inward::render {
namespace {

constexpr std::uint32_t relief_bit = 1 << 15;
constexpr int first_slot_bit = 16;
constexpr int no_slot = -1;
constexpr std::size_t relief_step = 16;

struct LookRow {
    content::Colour tint;
    std::uint32_t bits = 0;
};

}  // namespace

LookStore::LookStore(const tree::Faces& faces) : faces_(faces), by_id_(tree::first_open_chunk) {
    looks_.reserve(by_id_.size() * sizeof(LookRow));
    make_room_for_octaves();
    make_room_for_reliefs();
    const LookRow of_air{};
    looks_.write(0, std::span(&of_air, 1));
}

void LookStore::add_looks_of(const tree::Brick& brick) {
    for (const std::shared_ptr<const tree::Look>& look : brick.looks) {
        // A number is given out again only after its last look has gone.
        if (!by_id_[look->id].expired()) continue;
        by_id_[look->id] = look;
        add(*look);
    }
}

void LookStore::shed() {
    const auto living = static_cast<std::size_t>(
        std::ranges::count_if(relief_slots_, [](const auto& tile) { return !tile.expired(); }));
    if (relief_room_ > 2 * (living + relief_step)) {
        relief_slots_.clear();
        relief_room_ = living;
        make_room_for_reliefs();
        add_again([](const tree::Look& look) { return look.relief != nullptr; });
    }
    if (samples_.capacity() > 2 * (samples_.living() + slots_in_a_layer / 2)) {
        samples_ = BrickStore();
        make_room_for_octaves();
        add_again([](const tree::Look& look) { return look.brick != nullptr; });
    }
}

void LookStore::add_again(bool (*wanted)(const tree::Look&)) {
    for (const std::weak_ptr<const tree::Look>& known : by_id_) {
        if (const std::shared_ptr<const tree::Look> look = known.lock(); look && wanted(*look))
            add(*look);
    }
}

void LookStore::add(const tree::Look& look) {
    int slot = look.brick ? samples_.find(look.brick).value_or(no_slot) : no_slot;
    if (look.brick && slot == no_slot) {
        slot = samples_.add(look.brick);
        if (samples_.capacity() != octave_slots_) make_room_for_octaves();
        write_octaves(slot, look);
        add_looks_of(*look.brick);
    }
    if (look.relief) {
        const LookRow row{look.depths, relief_bit | static_cast<std::uint32_t>(add_relief(look) + 1)
                                                        << first_slot_bit};
        return looks_.write(look.id, std::span(&row, 1));
    }
    const content::BlockType& type = faces_.catalog()[look.cell];
    const auto flag = [](bool set, int bit) { return set ? 1U << bit : 0U; };
    const LookRow row{faces_.catalog().tint(look.cell),
                      static_cast<std::uint32_t>(look.cell.type) |
                          flag(faces_.kind(look.cell) == tree::Faces::Kind::medium, 12) |
                          flag(type.matter == content::Matter::liquid, 13) |
                          flag(type.glow > 0, 14) |
                          static_cast<std::uint32_t>(slot + 1) << first_slot_bit};
    looks_.write(look.id, std::span(&row, 1));
}

int LookStore::add_relief(const tree::Look& look) {
    const auto slot =
        std::ranges::find_if(relief_slots_, [](const auto& tile) { return tile.expired(); }) -
        relief_slots_.begin();
    if (slot == std::ssize(relief_slots_)) relief_slots_.emplace_back();
    relief_slots_[slot] = look.relief;
    if (relief_slots_.size() > relief_room_) make_room_for_reliefs();
    write_relief(slot);
    return static_cast<int>(slot);
}

void LookStore::write_relief(std::size_t slot) {
    const auto packed = relief_slots_[slot].lock();
    if (!packed) return;
    const tree::ReliefTile tile = packed->unpack();
    reliefs_.write(slot, std::span(&tile, 1));
}

/// As with the octaves, the old table goes first.
void LookStore::make_room_for_reliefs() {
    relief_room_ += relief_step + relief_room_ / 8;
    reliefs_ = gl::Table(GL_RG32UI);
    reliefs_.reserve(relief_room_ * sizeof(tree::ReliefTile));
    for (std::size_t slot = 0; slot < relief_slots_.size(); ++slot) write_relief(slot);
}

void LookStore::write_octaves(int slot, const tree::Look& look) {
    const tree::Octaves octaves = look.octaves->unpack();
    swatches_.write(first_octave_ + slot * octaves.size(),
                    std::span<const tree::PackedSwatch>(octaves));
}

/// The table is large, so the old one goes first, and is not copied.
void LookStore::make_room_for_octaves() {
    octave_slots_ = samples_.capacity();
    swatches_ = gl::Table(GL_RG32UI);
    swatches_.reserve(faces_.textures().size_bytes() + octave_slots_ * sizeof(tree::Octaves));
    swatches_.write(0, faces_.textures());
    for (const std::weak_ptr<const tree::Look>& known : by_id_) {
        const std::shared_ptr<const tree::Look> look = known.lock();
        if (const std::optional<int> slot = look ? samples_.find(look->brick) : std::nullopt)
            write_octaves(*slot, *look);
    }
}

void LookStore::bind(gl::Uniforms& uniforms) const {
    uniforms.set("looks", looks_)
        .set("swatches", swatches_)
        .set("reliefs", reliefs_)
        .set("given.first_octave", static_cast<int>(first_octave_))
        .set("sample_cells", samples_.cells())
        .set("sample_light", samples_.light());
}

}  // namespace inward::render
