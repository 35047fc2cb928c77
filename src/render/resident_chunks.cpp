#include "resident_chunks.hpp"

#include "inward/tree/bricks/skips.hpp"

namespace inward::render {
namespace {

/// Air that lets a ray skip one cell, whichever way it goes.
constexpr std::uint32_t plain_air = 0x11111111;
/// When the eye's chunk comes without fading in, or this many others do, the view is a new one.
/// Then there is nothing to show meanwhile, and the frame waits for them.
constexpr int most_sudden = 32;

}  // namespace

ResidentChunks::ResidentChunks(const tree::Faces& faces)
    : looks_(faces, uploads_),
      empty_(std::make_shared<tree::Brick>(tree::Brick{
          tree::Packed(tree::Brick::Contents{{}, tree::LightVolume(tree::Flood({}), 1)}),
          {},
          {},
          {}})) {}

void ResidentChunks::reserve(std::size_t chunks) {
    if (std::cmp_less_equal(chunks, bricks_.capacity())) return;
    bricks_.reserve(chunks);
    looks_.reserve(1024 + chunks / 16, 128 + chunks / 64);
}

std::span<const int> ResidentChunks::update(const tree::ShownChunks& chunks, bool wait) {
    ++frame_;
    if (find_slots(chunks) != by_id_.size()) release_unshown();
    if (std::cmp_greater(chunks.size(), bricks_.capacity()))
        bricks_.reserve(chunks.size() + chunks.size() / 16);

    int before = absent;
    int sudden = 0;
    for (std::size_t at = 0; at < chunks.size(); ++at) {
        const tree::ShownChunk& chunk = chunks[at];
        int& slot = slot_of_chunk_[at];
        if (slot == absent) {
            slot = take_slot(chunk.id);
            if (slot == absent) continue;
            sudden += chunk.fade == 1 && chunk.brick ? (chunk.holds_eye() ? most_sudden : 1) : 0;
        }
        if (before != absent) slots_[before].next = slot;
        before = slot;
        if (slots_[slot].wanted != (chunk.brick ? chunk.brick : empty_).get())
            request(slot, chunk.brick);
    }
    if (wait || sudden >= most_sudden) {
        uploads_.write_all();
    } else {
        uploads_.write_some();
    }
    return slot_of_chunk_;
}

/// Returns how many have one.
std::size_t ResidentChunks::find_slots(const tree::ShownChunks& chunks) {
    slot_of_chunk_.resize(chunks.size());
    std::size_t found = 0;
    int guess = absent;
    for (std::size_t at = 0; at < chunks.size(); ++at) {
        int slot = guess;
        if (slot == absent || slots_[slot].id != chunks[at].id || slots_[slot].wanted == nullptr) {
            const auto known = by_id_.find(chunks[at].id);
            slot = known != by_id_.end() ? known->second : absent;
        }
        slot_of_chunk_[at] = slot;
        if (slot == absent) continue;
        slots_[slot].last_shown = frame_;
        guess = slots_[slot].next;
        ++found;
    }
    return found;
}

void ResidentChunks::release_unshown() {
    for (int number = 0; number < std::ssize(slots_); ++number) {
        Slot& slot = slots_[number];
        if (slot.wanted == nullptr || slot.last_shown == frame_) continue;
        by_id_.erase(slot.id);
        slot = {};
        free_.push_back(number);
    }
}

int ResidentChunks::take_slot(std::uint64_t id) {
    if (free_.empty()) {
        if (std::ssize(slots_) == bricks_.capacity()) return absent;
        free_.push_back(static_cast<int>(slots_.size()));
        slots_.emplace_back();
    }
    const int slot = by_id_[id] = free_.back();
    free_.pop_back();
    slots_[slot].id = id;
    slots_[slot].first_shown = frame_;
    return slot;
}

void ResidentChunks::request(int slot, const tree::SharedBrick& brick) {
    const auto write = [this, slot](const tree::SharedBrick& written,
                                    const UnpackedBrick& unpacked) {
        Slot& own = slots_[slot];
        // It may have been given to another meanwhile.
        if (own.wanted != written.get()) return;
        bricks_.write(slot, unpacked);
        own.brick = written;
        own.material = looks_.material(written->block);
        own.has_relief = written->has_relief;
        own.openings.clear();
        own.cells.reset();
    };
    slots_[slot].wanted = brick ? brick.get() : empty_.get();
    // Others lie in it that were there before, and must not go while they wait for it.
    if (!brick) return write(empty_, UnpackedBrick(*empty_));
    looks_.add_looks_of(*brick);
    uploads_.add([write, brick] {
        return [write, brick, unpacked = std::make_shared<UnpackedBrick>(*brick)] {
            write(brick, *unpacked);
        };
    });
}

bool ResidentChunks::open(int slot, std::span<const Opening> openings) {
    Slot& own = slots_[slot];
    if (std::ranges::equal(openings, own.openings)) return false;
    if (!own.cells) own.cells = std::make_unique<Cells>(own.brick->contents.unpack().cells);
    const Cells& cells = *own.cells;
    const auto was_open = [&](const Opening& opening) {
        return std::ranges::binary_search(own.openings, opening);
    };
    // Rays skip over air, so opening a cell of it changes those around.
    if (std::ranges::any_of(openings, [&](const Opening& opening) {
            return cells[opening.first.index()] == tree::air_look && !was_open(opening);
        })) {
        Cells opened = cells;
        for (const auto& [step, inner] : openings)
            opened[step.index()] = static_cast<tree::LookId>(tree::first_open_chunk + inner);
        bricks_.write_cells(slot, Step(), tree::with_skips(opened));
    } else {
        for (const Opening& opening : own.openings) {
            if (std::ranges::binary_search(openings, opening)) continue;
            const tree::LookId look = cells[opening.first.index()];
            bricks_.write_cells(slot, opening.first,
                                std::array{look == tree::air_look ? plain_air : look});
        }
        for (const Opening& opening : openings) {
            if (was_open(opening)) continue;
            bricks_.write_cells(
                slot, opening.first,
                std::array{static_cast<std::uint32_t>(tree::first_open_chunk + opening.second)});
        }
    }
    own.openings.assign(openings.begin(), openings.end());
    if (openings.empty()) own.cells.reset();
    return true;
}

}  // namespace inward::render
