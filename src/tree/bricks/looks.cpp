#include "inward/tree/bricks/looks.hpp"

#include "inward/generation/sculpture/part.hpp"
#include "octaves.hpp"
#include "turning.hpp"

namespace inward::tree {
namespace {

constexpr std::size_t looks_between_forgetting = 64;
/// Tints may not take these, so that every block keeps its shape when the colours run out.
constexpr std::size_t ids_kept_from_tints = 2 * content::max_block_types;

/// No sample has this, so it stands for the look that is only faces.
Setting flat_setting(Cell cell, Orientation orientation) {
    return {cell, air_cell, 0, false, Setting::draws, 0, orientation};
}

}  // namespace

std::size_t Looks::SettingHash::operator()(const Setting& setting) const noexcept {
    return hash_of(setting.cell.type, setting.cell.variant, setting.exposed_faces, setting.draw,
                   setting.relief, setting.orientation.number())
        .low;
}

const Faces& Looks::faces() {
    std::call_once(faces_baked_, [this] { faces_.emplace(generator_); });
    return *faces_;
}

Looks::SharedLook Looks::find(Setting setting) {
    const content::BlockType& type = generator_.catalog()[setting.cell];
    const bool has_forms(generator_.catalog().conduct(setting.cell.type).behaviour);
    if (!type.tinted)
        setting.cell.variant &= has_forms               ? content::form_bits
                                : type.shape.oriented() ? content::orientation_bits
                                                        : 0;
    // A landscape's sample is costly, and so small on screen that one will do.
    if (type.realm || type.shape.model != content::Shape::Model::cube)
        setting = {setting.cell, setting.fluid, all_faces, true, 0, 0, setting.orientation};
    if (type.part) setting = {setting.cell, air_cell, all_faces, true, 0, 0, setting.orientation};
    // What is mostly air looks the same whatever is beside it.
    if (type.matter == content::Matter::soft && !type.opaque()) setting.exposed_faces = all_faces;
    if (faces().kind(setting.cell) != Faces::Kind::detailed) return find_flat(setting.cell);
    if (type.opaque() && setting.exposed_faces != all_faces && sealed(setting))
        setting.exposed_faces = all_faces;
    if (SharedLook look = known(setting)) return look;
    const Cell white =
        type.part ? generation::untinted_part(setting.cell) : Cell{setting.cell.type};
    if (setting.cell == white || !type.tinted) {
        const SharedLook look = add(setting, bake(setting));
        return look ? look : find_flat(setting.cell);
    }
    Setting plain = setting;
    plain.cell = white;
    const SharedLook untinted = find(plain);
    Look tinted{0, setting.cell, untinted->brick, untinted->octaves};
    tinted.untinted = untinted;
    const SharedLook look = add(setting, std::move(tinted));
    return look ? look : untinted;
}

Looks::SharedLook Looks::add_relief(const BakedRelief& relief, SharedLook next_side) {
    Look made{0, realm_cell, nullptr, nullptr, relief.tile, relief.depths};
    made.up = relief.up;
    made.next_side = std::move(next_side);
    const SharedLook look = add({realm_cell, air_cell, 0, false, 0, ++reliefs_}, std::move(made));
    return look ? look : find_flat(realm_cell);
}

Looks::SharedLook Looks::find_flat(Cell cell, Orientation orientation) {
    if (!generator_.catalog()[cell].tinted) cell.variant = 0;
    if (faces().kind(cell) != Faces::Kind::detailed) orientation = {};
    const Setting setting = flat_setting(cell, orientation);
    if (SharedLook look = known(setting)) return look;
    Look made{0, cell, nullptr, nullptr};
    if (orientation.turns() && cell.variant == 0) {
        made.faces = std::make_shared<CubeTexture>(turned_faces(faces(), cell, orientation));
    } else if (orientation.turns()) {
        made.untinted = find_flat({cell.type}, orientation);
        made.faces = made.untinted->faces;
    }
    const SharedLook look = add(setting, std::move(made));
    return look ? look : find_flat({cell.type});
}

Look Looks::bake(const Setting& setting) {
    const std::optional<SampleInterior> sample = SampleInterior::make(setting, generator_);
    if (!sample) return {0, setting.cell, nullptr, nullptr};

    const Orientation turn = setting.orientation;
    Brick::Contents contents{{}, sample->light};
    std::vector<SharedLook> used;
    std::vector<LookId> ids;
    for (const Cell cell : sample->blocks.palette())
        ids.push_back(cell == air_cell ? air_look : used.emplace_back(find_flat(cell, turn))->id);
    std::ranges::transform(sample->blocks.indices(), contents.cells.begin(),
                           [&](Blocks::Index index) { return ids[index]; });
    const CellMask filled = turn(sample->blocks).where([](Cell cell) { return cell != air_cell; });
    return {
        0, setting.cell,
        std::make_shared<Brick>(Brick{Packed(turned(contents, turn)), std::move(used), filled, {}}),
        std::make_shared<Packed<Octaves>>(turned(bake_octaves(*sample, faces()), turn))};
}

bool Looks::sealed(const Setting& setting) {
    const std::tuple key(setting.cell.type, setting.fluid, setting.placed);
    {
        const std::scoped_lock lock(mutex_);
        if (const auto found = sealed_.find(key); found != sealed_.end()) return found->second;
    }
    const bool answer = is_sealed(setting.cell.type, setting.fluid, setting.placed, generator_);
    const std::scoped_lock lock(mutex_);
    return sealed_[key] = answer;
}

Looks::SharedLook Looks::known(const Setting& setting) {
    const std::scoped_lock lock(mutex_);
    const auto found = looks_.find(setting);
    return found != looks_.end() ? found->second : nullptr;
}

/// Null if there is no number left for it. There always is for a type's flat look.
Looks::SharedLook Looks::add(const Setting& setting, Look look) {
    const std::scoped_lock lock(mutex_);
    if (const auto twin = looks_.find(setting); twin != looks_.end()) return twin->second;
    if (++added_since_forgetting_ > looks_between_forgetting) forget_unused();
    const std::size_t kept = setting.cell.variant != 0                 ? ids_kept_from_tints
                             : look.brick || look.relief || look.faces ? content::max_block_types
                                                                       : 0;
    if (first_open_chunk - next_id_ + free_ids_.size() <= kept) return nullptr;
    if (free_ids_.empty()) free_ids_.push_back(static_cast<LookId>(next_id_++));
    look.id = free_ids_.back();
    free_ids_.pop_back();
    return looks_[setting] = std::make_shared<const Look>(std::move(look));
}

/// Only this table hands out looks, so one that it alone holds cannot come back into use.
void Looks::forget_unused() {
    added_since_forgetting_ = 0;
    std::erase_if(looks_, [this](const auto& entry) {
        if (entry.second.use_count() > 1) return false;
        free_ids_.push_back(entry.second->id);
        return true;
    });
}

}  // namespace inward::tree
