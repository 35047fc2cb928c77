#include "inward/sim/life/block_state.hpp"

#include "inward/changes/storage/archive.hpp"
#include "inward/changes/storage/chunk_file.hpp"

namespace inward::sim {

BlockState BlockState::from(std::string_view bytes) {
    if (bytes.empty()) return {};
    try {
        auto state = changes::from_archive<BlockState>(bytes);
        const auto is_sound = [](const changes::SavedStack& stack) {
            return stack.slot < most_slots_in_a_block && stack.count > 0 &&
                   stack.count <= content::stack_limit && changes::parcel_named_in(stack.item) == 0;
        };
        if (state.yield > Yield::nothing || !std::ranges::all_of(state.items, is_sound))
            fail("it is out of range");
        return state;
    } catch (const Error& error) {
        fail("a block's state is damaged: ", error.what());
    }
}

std::string BlockState::bytes() const {
    if (data.empty() && items.empty() && yield == Yield::usual) return "";
    std::string encoded = changes::to_archive(*this);
    if (encoded.size() > changes::max_state_bytes)
        fail("a block's state is over the limit of ", changes::max_state_bytes >> 10, " KB");
    return encoded;
}

}  // namespace inward::sim
