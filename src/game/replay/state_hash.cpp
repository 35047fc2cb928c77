#include "inward/game/replay/state_hash.hpp"

#include <bit>

#include "inward/core/text.hpp"
#include "inward/sim/life/life.hpp"

namespace inward::game {
namespace {

std::uint32_t shorten(const Hash& hash) {
    return static_cast<std::uint32_t>(hash.low);
}

template <class... Numbers>
Hash hash_numbers(Numbers... numbers) {
    return hash_of(std::bit_cast<std::uint64_t>(static_cast<double>(numbers))...);
}

Hash hash_motion(const Game& game) {
    const sim::Character& character = game.character();
    const sim::Player& player = character.body;
    const sim::Vitals& vitals = character.vitals;
    Hash hash = hash_numbers(player.velocity.x, player.velocity.y, player.velocity.z, player.yaw,
                             player.pitch, player.flying, player.on_ground, character.survives(),
                             vitals.health, vitals.hunger, vitals.oxygen, vitals.effort,
                             character.inventory.selected(), game.simulation().zooming(),
                             game.simulation().autopilot_running());
    if (player.up != top_face) hash = hash_of(hash, player.up);
    // Life counts only once a hook has run, or while a creature is awake.
    const sim::LifeState& life = game.simulation().life().state;
    if (life.calls != 0 || !life.creatures.empty()) hash = hash_of(hash, sim::hash_life(life));
    for (int slot = 0; slot < sim::output_slot; ++slot) {
        const auto [item, count] = character.inventory[slot];
        if (!item) continue;
        const content::Thing* const thing = game.catalog().thing(item);
        hash = hash_of(
            hash, slot, count, item.block.variant,
            thing != nullptr ? hash_text(thing->name).low : game.catalog()[item.block].name_hash);
        if (item.parcel != 0) hash = hash_of(hash, item.parcel);
    }
    return hash;
}

Hash hash_place(const Game& game) {
    const sim::Player& player = game.player();
    const Vec3 eye = player.eye.offset;
    const generation::Site& chunk = *game.world().identify(*player.eye.chunk).site;
    return hash_of(chunk.path_hash(), hash_numbers(eye.x, eye.y, eye.z, player.size));
}

}  // namespace

std::string to_hex(const StateHash& hash) {
    const auto half = [&](int first) {
        return std::uint64_t{hash.parts[first]} << 32 | hash.parts[first + 1];
    };
    return to_hex(Hash{half(2), half(0)});
}

std::optional<StateHash> parse_state_hash(std::string_view digits) {
    const std::optional<Hash> hash = parse_hash(digits);
    if (!hash) return std::nullopt;
    const auto part = [](std::uint64_t bits) { return static_cast<std::uint32_t>(bits); };
    return StateHash{
        {part(hash->high >> 32), part(hash->high), part(hash->low >> 32), part(hash->low)}};
}

StateHash StateHasher::hash(Game& game) {
    StateHash state{{0, shorten(hash_motion(game)), shorten(game.changes().digest()), 0}};
    try {
        state.parts[0] = shorten(hash_place(game));
        state.parts[3] = hash_surroundings(game);
    } catch (const Error&) {
        // The save is damaged there, which play reports by itself. It will be in the replay too.
    }
    return state;
}

std::uint32_t StateHasher::hash_surroundings(Game& game) {
    const world::SharedChunk chunk = game.world().load(*game.player().eye.chunk);
    if (chunk != eye_chunk_) eye_chunk_hash_ = game.catalog().hash(*chunk->blocks);
    eye_chunk_ = chunk;
    return shorten(eye_chunk_hash_);
}

std::uint32_t hash_reply(const Reply& reply) {
    return shorten(hash_text(to_line(reply)));
}

}  // namespace inward::game
