#include "inward/sim/life/update_queue.hpp"

namespace inward::sim {

std::size_t UpdateQueue::KeyHash::operator()(const Key& key) const noexcept {
    const auto [chunk, step, kind] = key;
    return scramble(std::hash<const void*>()(chunk) << 15 ^ step.index() << 3 ^
                    static_cast<unsigned>(kind));
}

void UpdateQueue::add(Update update, std::uint64_t due) {
    const auto [entry, is_new] = turns_.try_emplace({update.chunk.get(), update.step, update.kind});
    if (!is_new) {
        if (waiting_.at(entry->second).type == update.type) return;
        waiting_.erase(entry->second);
    }
    entry->second = {due, comers_++};
    waiting_.emplace_hint(waiting_.end(), entry->second, std::move(update));
}

void UpdateQueue::cancel(const world::Node& chunk, Step step, Update::Kind kind) {
    if (const auto entry = turns_.extract({&chunk, step, kind})) waiting_.erase(entry.mapped());
}

Update UpdateQueue::take() {
    Update first = std::move(waiting_.extract(waiting_.begin()).mapped());
    turns_.erase({first.chunk.get(), first.step, first.kind});
    return first;
}

}  // namespace inward::sim
