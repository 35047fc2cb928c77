#include "contacts.hpp"

#include "hook_run.hpp"
#include "inward/sim/collision.hpp"

namespace inward::sim {
namespace {

constexpr int ticks_between_looks = 5;
constexpr int ticks_between_touches_of_a_block = 30;
constexpr std::size_t most_contacts = 32;
/// In blocks.
constexpr double skin = 0.05;

void add_contacts_on_the_level(Life& life, std::vector<Contact>& found) {
    const Box body = box_of(life.player());
    const Int3 low = cell_at(body.low - skin);
    const Int3 high = cell_at(body.high + skin);
    const int widest = life.widest_region.value_or(0);
    const auto senses = [&](Cell cell) {
        const content::Conduct& conduct = life.catalog.conduct(cell.type);
        return conduct.region || life.scripts.has(conduct.behaviour, Hook::touch);
    };
    for_each_cell(chunk_of(low - widest), chunk_of(high + widest), [&](Int3 offset) {
        const world::NodeRef node = life.player().eye.chunk->beside(offset);
        const world::SharedChunk chunk = node ? life.world.load(*node) : nullptr;
        if (!chunk || std::ranges::none_of(chunk->blocks->palette(), senses)) return;
        const Int3 corner = offset * chunk_side;
        for_each_cell(glm::max(low - widest, corner),
                      glm::min(high + widest, corner + chunk_side - 1), [&](Int3 at) {
                          const content::Conduct& conduct =
                              life.catalog.conduct((*chunk)[Step(at)].type);
                          const Int3 gaps = glm::abs(at - glm::clamp(at, low, high));
                          const int gap = std::max({gaps.x, gaps.y, gaps.z});
                          if (gap <= conduct.region.value_or(-1))
                              found.push_back({node->child(Step(at)), true});
                          if (gap == 0 && life.scripts.has(conduct.behaviour, Hook::touch))
                              found.push_back({node->child(Step(at)), false});
                      });
    });
}

/// Someone who is inside a block is in its region too.
void add_regions_around(Life& life, std::vector<Contact>& found) {
    world::Node* block = life.player().eye.chunk.get();
    for (int up = 0; up < world::outer_levels && block->parent() != nullptr;
         ++up, block = block->parent()) {
        if (life.catalog.conduct(life.world.identify(*block).site->cell().type).region)
            found.push_back({block, true});
    }
}

}  // namespace

void follow_contacts(Life& life, bool zooming) {
    const bool again = life.state.now % ticks_between_touches_of_a_block == 0;
    const bool moves = zooming || life.player().velocity != Vec3(0);
    if (!again && !(moves && life.state.now % ticks_between_looks == 0)) return;
    std::vector<Contact> found;
    add_regions_around(life, found);
    if (!zooming) add_contacts_on_the_level(life, found);
    found.resize(std::min(found.size(), most_contacts));
    const std::vector<Contact> before = std::exchange(life.state.contacts, found);
    for (const Contact& contact : before) {
        if (contact.region && std::ranges::count(found, contact) == 0)
            run_block_hook(life, *contact.block, Hook::leave);
    }
    for (const Contact& contact : found) {
        if (std::ranges::count(before, contact) == 0 || (again && !contact.region))
            run_block_hook(life, *contact.block, contact.region ? Hook::enter : Hook::touch);
    }
}

}  // namespace inward::sim
