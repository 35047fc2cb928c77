#include "inward/generation/guests.hpp"

namespace inward::generation {
namespace {

std::vector<Step> free_seats(const Blocks& blocks, const content::Catalog& catalog, bool on_floor) {
    std::vector<Step> seats;
    for_each_cell(Int3(1), Int3(chunk_side - 2), [&](Int3 cell) {
        if (!catalog[blocks[Step(cell)]].fluid()) return;
        if (!on_floor ||
            catalog[blocks[Step(cell - Int3(0, 1, 0))]].matter == content::Matter::solid)
            seats.emplace_back(cell);
    });
    return seats;
}

/// If the guest is drawn, the stream that its seat is drawn from.
std::optional<Random> draw_guest(const content::Guest& guest, const Hash& seed) {
    Random random(hash_of(seed, hash_text(guest.name)).low);
    return random.below(guest.rarity) == 0 ? std::optional(random) : std::nullopt;
}

}  // namespace

bool is_drawn(const content::Guest& guest, const Hash& seed) {
    return draw_guest(guest, seed).has_value();
}

std::span<const content::Guest> guests_of(const Surroundings& surroundings,
                                          const content::Catalog& catalog) {
    const content::BlockType& type = catalog[surroundings.block()];
    if (!type.realm) return type.guests;
    if (!surroundings.realm) return {};
    const Cell host = surroundings.realm_block(*surroundings.realm);
    if (surroundings.realm->depth != catalog.landscape_in(host.type)->levels - 1) return {};
    return catalog[host].guests;
}

void seat_guests(Blocks& blocks, const Surroundings& surroundings,
                 const content::Catalog& catalog) {
    for (const content::Guest& guest : guests_of(surroundings, catalog)) {
        std::optional<Random> random = draw_guest(guest, surroundings.seed);
        if (!random) continue;
        std::vector<Step> seats = free_seats(blocks, catalog, true);
        if (seats.empty() && !catalog[surroundings.block()].realm)
            seats = free_seats(blocks, catalog, false);
        if (!seats.empty())
            blocks.set(seats[random->below(static_cast<int>(seats.size()))], guest.block);
    }
    blocks.compact();
}

}  // namespace inward::generation
