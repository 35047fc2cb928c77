#include "chunk_table.hpp"

namespace inward::render {
namespace {

constexpr int absent = -1;

Int3 corner_of(int number) {
    return {number & 1, number >> 2, number >> 1 & 1};
}

tree::Light between_corners(const std::array<tree::Light, 8>& corners, glm::vec3 share) {
    const auto along_x = [&](int first) {
        return glm::mix(corners[first], corners[first + 1], share.x);
    };
    return glm::mix(glm::mix(along_x(0), along_x(2), share.z),
                    glm::mix(along_x(4), along_x(6), share.z), share.y);
}

std::array<tree::Light, 8> light_at_corners(const ChunkTable::Entry& holder,
                                            const tree::LightVolume& own, Step step) {
    const float share = light_share(holder.chunk->cell_size);
    std::array<tree::Light, 8> corners{};
    for (int number = 0; number < 8; ++number) {
        const Int3 corner = step.xyz() + corner_of(number);
        corners[number] = tree::light_within(
            between_corners(holder.inherited, glm::vec3(corner) / float{chunk_side}),
            glm::mix(tree::open_daylight, own.at_corner(corner), share));
    }
    return corners;
}

}  // namespace

void ChunkTable::prepare(const tree::ShownChunks& chunks, const Frustum& frustum) {
    choose(chunks, frustum);
    find_slots();
    write_openings();
    write_rows();
    write_inherited_light();
}

void ChunkTable::choose(const tree::ShownChunks& chunks, const Frustum& frustum) {
    while (std::ssize(empty_bricks_) <
           std::ranges::count(chunks, nullptr, &tree::ShownChunk::brick))
        empty_bricks_.push_back(std::make_shared<tree::Brick>(tree::Brick{
            tree::Packed(tree::Brick::Contents{{}, tree::LightVolume(tree::Flood({}), 1)}),
            {},
            {},
            {}}));
    const tree::SharedBrick* next_empty = empty_bricks_.data();
    entries_.clear();
    entry_of_chunk_.assign(chunks.size(), absent);
    for (std::size_t at = 0; at < chunks.size(); ++at) {
        const tree::ShownChunk& chunk = chunks[at];
        const int parent = at == 0 ? 0 : entry_of_chunk_[chunk.parent];
        if (at != 0 && (parent == absent || !frustum.may_hold(chunk))) continue;
        entry_of_chunk_[at] = static_cast<int>(entries_.size());
        entries_.push_back({&chunk, chunk.brick ? &chunk.brick : next_empty++, parent});
    }
}

/// All that are there already come first, so that none of them loses its slot to a newcomer.
void ChunkTable::find_slots() {
    looks_.shed();
    bricks_.begin_frame();
    for (Entry& entry : entries_) entry.slot = bricks_.find(*entry.brick).value_or(absent);
    for (Entry& entry : entries_) {
        if (entry.slot != absent) continue;
        looks_.add_looks_of(**entry.brick);
        entry.slot = bricks_.add(*entry.brick);
        if (std::ssize(openings_) != bricks_.capacity()) {
            openings_.clear();
            openings_.resize(bricks_.capacity());
        }
        openings_[entry.slot] = {};
    }
}

void ChunkTable::write_openings() {
    for (const Entry& entry : entries_) openings_[entry.slot].wanted.clear();
    for (const Entry& entry : entries().subspan(1))
        openings_[entries_[entry.parent].slot].wanted.emplace_back(entry.chunk->step, entry.slot);
    for (const Entry& entry : entries_) {
        Openings& openings = openings_[entry.slot];
        if (openings.wanted != openings.written) write_cells(entry, openings);
    }
}

void ChunkTable::write_cells(const Entry& entry, Openings& openings) {
    if (!openings.unpacked)
        openings.unpacked =
            std::make_unique<tree::Brick::Contents>((*entry.brick)->contents.unpack());
    std::array cells = openings.unpacked->cells;
    for (const auto& [step, slot] : openings.wanted)
        cells[step.index()] = static_cast<tree::LookId>(tree::first_open_chunk + slot);
    bricks_.write_cells(entry.slot, cells);
    openings.written = openings.wanted;
    if (openings.wanted.empty()) openings.unpacked.reset();
}

void ChunkTable::write_rows() {
    rows_.resize(bricks_.capacity());
    eye_slot_ = entries_.front().slot;
    for (const Entry& entry : entries_) {
        const tree::ShownChunk& chunk = *entry.chunk;
        const Entry& parent = entries_[entry.parent];
        const Int3 anchor(glm::clamp(glm::round(chunk.eye()), 0.0, double{chunk_side}));
        const bool top = &parent == &entry;
        const tree::LookId closed =
            top ? tree::air_look : openings_[parent.slot].unpacked->cells[chunk.step.index()];
        rows_[entry.slot] = {
            chunk.eye() - Vec3(anchor),   static_cast<float>(chunk.cell_size),
            top ? absent : parent.slot,   anchor.x | anchor.y << 5 | anchor.z << 10 | closed << 16,
            light_share(chunk.cell_size), chunk.fade};
        if (parent.slot == eye_slot_ && chunk.fade == 1 && inside_chunk(cell_at(chunk.eye())))
            eye_slot_ = entry.slot;
    }
    table_.write(0, std::span(rows_));
}

void ChunkTable::write_inherited_light() {
    const Int3 size = Int3(16, 16, bricks_.capacity() / slots_in_a_layer) * 2;
    if (const std::size_t count = std::size_t{8} * bricks_.capacity();
        inherited_texels_.size() != count) {
        inherited_texels_.resize(count);
        inherited_light_ = gl::Volume(size);
    }
    for (Entry& entry : entries_) {
        const Entry& parent = entries_[entry.parent];
        entry.inherited.fill(tree::open_daylight);
        if (&parent != &entry)
            entry.inherited =
                light_at_corners(parent, openings_[parent.slot].unpacked->light, entry.chunk->step);
        for (int number = 0; number < 8; ++number) {
            const Int3 texel =
                place_of_slot(entry.slot) * 2 + Int3(number & 1, number >> 1 & 1, number >> 2);
            inherited_texels_[texel.x + size.x * (texel.y + size.y * texel.z)] =
                glm::min(entry.inherited[number] * tree::LightVolume::unit + 0.5F, 255.0F);
        }
    }
    inherited_light_.write(Int3(0), size, inherited_texels_.data());
}

void ChunkTable::bind(gl::Uniforms& uniforms) const {
    looks_.bind(uniforms);
    uniforms.set("chunks", table_)
        .set("cells", bricks_.cells())
        .set("own_light", bricks_.light())
        .set("inherited_light", inherited_light_)
        .set("given.eye_chunk", eye_slot_);
}

}  // namespace inward::render
