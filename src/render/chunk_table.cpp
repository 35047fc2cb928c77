#include "chunk_table.hpp"

#include <numeric>

#include "inward/render/atmosphere.hpp"

namespace inward::render {
namespace {

constexpr int absent = ResidentChunks::absent;
constexpr float share_unit = 32768;
/// In a frame: how fast a chunk whose brick came late may fade in.
constexpr float late_fade = 0.2F;
/// As res/shaders/inherit.frag lays them out.
constexpr int chunks_across = 64;

}  // namespace

ChunkTable::ChunkTable(const tree::Faces& faces, const Shaders& shaders)
    : resident_(faces), inherit_(shaders.build("screen", "inherit")) {}

void ChunkTable::prepare(const tree::ShownChunks& chunks, bool wait) {
    choose(chunks, resident_.update(chunks, wait), wait);
    write_openings();
    write_rows();
    hand_down_light();
}

void ChunkTable::choose(const tree::ShownChunks& chunks, std::span<const int> slots, bool wait) {
    rows_.resize(std::max(rows_.size(), static_cast<std::size_t>(std::ranges::max(slots) + 1)));
    entries_.clear();
    entry_of_chunk_.assign(chunks.size(), absent);
    catching_up_ = false;
    for (std::size_t at = 0; at < chunks.size(); ++at) {
        const tree::ShownChunk& chunk = chunks[at];
        const int parent = at == 0 ? 0 : entry_of_chunk_[chunk.parent];
        const int slot = slots[at];
        if (slot == absent) continue;
        const tree::Brick* const brick = resident_.brick(slot);
        if (parent == absent || brick == nullptr) {
            rows_[slot].fade = 0;
            continue;
        }
        const float fade =
            wait || resident_.is_new(slot)
                ? chunk.fade
                : std::min(chunk.fade,
                           static_cast<float>(rows_[slot].fade) / share_unit + late_fade);
        catching_up_ = catching_up_ || fade < chunk.fade;
        entry_of_chunk_[at] = static_cast<int>(entries_.size());
        entries_.push_back({&chunk, brick, parent, slot, fade});
    }
}

/// A counting sort by parent, which keeps each one's cells in order.
void ChunkTable::write_openings() {
    first_openings_.assign(entries_.size() + 2, 0);
    for (const Entry& entry : entries().subspan(1)) ++first_openings_[entry.parent + 2];
    std::partial_sum(first_openings_.begin(), first_openings_.end(), first_openings_.begin());
    openings_.resize(entries_.size() - 1);
    for (const Entry& entry : entries().subspan(1))
        openings_[first_openings_[entry.parent + 1]++] = {entry.chunk->step, entry.slot};
    for (std::size_t at = 0; at < entries_.size(); ++at) {
        const int slot = entries_[at].slot;
        const std::span own = std::span(openings_).subspan(
            first_openings_[at], first_openings_[at + 1] - first_openings_[at]);
        if (!resident_.open(slot, own)) continue;
        for (const auto& [step, inner] : own)
            rows_[inner].closed_look = resident_.closed_look(slot, step);
    }
}

void ChunkTable::write_rows() {
    eye_slot_ = entries_.front().slot;
    has_reliefs_ = false;
    for (const Entry& entry : entries_) {
        const tree::ShownChunk& chunk = *entry.chunk;
        const Entry& parent = entries_[entry.parent];
        const bool top = &parent == &entry;
        const Vec3 eye = chunk.eye();
        const Int3 anchor(glm::clamp(eye + 0.5, 0.0, double{chunk_side}));
        rows_[entry.slot] = {
            eye - Vec3(anchor),
            static_cast<float>(chunk.cell_size),
            static_cast<std::uint16_t>(top ? 0 : parent.slot + 1),
            chunk.step,
            static_cast<std::uint16_t>(anchor.x | anchor.y << 5 | anchor.z << 10),
            rows_[entry.slot].closed_look,
            static_cast<std::uint16_t>(light_share(chunk.cell_size) * share_unit),
            static_cast<std::uint16_t>(entry.fade * share_unit),
            top ? PackedMaterial()
                : resident_.material(entry.slot).within(rows_[parent.slot].material)};
        has_reliefs_ = has_reliefs_ || resident_.has_relief(entry.slot);
        if (parent.slot == eye_slot_ && entry.fade == 1 && chunk.holds_eye())
            eye_slot_ = entry.slot;
    }
    table_.write(0, std::span(rows_));
}

/// It changes only with the bricks, the openings and the body's size.
void ChunkTable::hand_down_light() {
    const std::pair now(bytes_uploaded(), entries_.front().chunk->cell_size);
    if (std::exchange(lit_, now) == now) return;
    const Size size{4 * chunks_across, 2 * resident_.bricks().capacity() / chunks_across};
    if (!inherited_light_ || inherited_light_->size != size)
        inherited_light_.emplace(size, GL_RGBA8, GL_LINEAR);
    const auto count = static_cast<int>(rows_.size());
    inherited_light_->target.bind();
    glViewport(0, 0, size.width, 2 * ((count - 1) / chunks_across + 1));
    inherit_.use()
        .set("chunks", table_)
        .set("own_light", resident_.bricks().light())
        .set("slot_count", count);
    gl::cover_target();
}

void ChunkTable::bind(gl::Uniforms& uniforms) const {
    resident_.looks().bind(uniforms);
    uniforms.set("chunks", table_)
        .set("cells", resident_.bricks().cells())
        .set("own_light", resident_.bricks().light())
        .set("inherited_light", inherited_light_.value().image)
        .set("frame.eye_chunk", eye_slot_);
}

}  // namespace inward::render
