// One call of a hook. All that it does is held back or noted, so that a failure loses nothing.
#pragma once

#include "draft.hpp"
#include "inward/sim/life/life.hpp"
#include "inward/sim/life/scripts.hpp"

namespace inward::sim {

/// What these count for against a tick's budget, in Lua instructions.
inline constexpr int work_of_a_call = 300;
inline constexpr int work_of_a_look = 10;
inline constexpr int work_of_a_page = 100;

/// The kinds of handle.
enum HandleKind : int { block_handle, creature_handle, world_handle };

std::span<const generation::HandleMethod> block_methods();
std::span<const generation::HandleMethod> creature_methods();
std::span<const generation::HandleMethod> world_methods();

inline generation::HookHandle handle_of(CellRef ref) {
    return {block_handle, ref.index()};
}
/// A creature's is its place in the list, from 1.
inline constexpr generation::HookHandle player_handle{creature_handle, 0};
inline generation::HookHandle handle_of(const Life& life, const Creature& creature) {
    return {creature_handle, static_cast<int>(&creature - life.state.creatures.data()) + 1};
}

struct HookOutcome {
    bool succeeded = false;
    std::int64_t work = 0;
    /// What the hook returned, if that is a number.
    std::optional<double> number{};
};

class HookRun {
public:
    /// The script's directions are in `own_axes`.
    HookRun(Life& of, Draft& over, const content::Script& own, Orientation own_axes)
        : life(of), draft(over), script(own), axes(own_axes) {}

    static HookRun& of(const generation::MethodCall& call) {
        return *static_cast<HookRun*>(call.context());
    }

    /// The hook gets `self` if there is one, the world, and then the rest.
    HookOutcome run(const char* hook, std::optional<generation::HookHandle> self,
                    std::initializer_list<generation::HookValue> rest = {});

    /// For something that the player only sees or hears. It happens if the hook succeeds.
    void show_later(std::function<void()> effect) { effects_.push_back(std::move(effect)); }
    /// The same for a change.
    void change_later(std::function<void()> effect);
    /// For one that the hook can read back: `value` is restored if it fails. It must not move.
    template <class Value>
    Value& change_now(Value& value) {
        expect_changes_allowed();
        restorers_.push_back([&value, before = value] { value = before; });
        return value;
    }
    void expect_changes_allowed() const;

    const std::string& pack() const { return life.catalog.packs()[script.pack].id(); }

    Life& life;
    Draft& draft;
    const content::Script& script;
    Orientation axes;
    /// The block that it is the hook of, if any.
    std::optional<CellRef> block{};
    bool only_shows = false;

private:
    std::vector<std::function<void()>> effects_;
    std::vector<std::function<void()>> restorers_;
};

/// It does nothing, and does not succeed, if the block has no such hook.
HookOutcome run_block_hook(Life& life, Draft& draft, CellRef ref, Hook hook,
                           std::initializer_list<generation::HookValue> rest = {});
/// The same in a draft of its own.
bool run_block_hook(Life& life, world::Node& block, Hook hook,
                    std::initializer_list<generation::HookValue> rest = {});
HookOutcome run_creature_hook(Life& life, Draft& draft, const Creature& creature, Hook hook,
                              std::initializer_list<generation::HookValue> rest = {});
HookOutcome run_pack_hook(Life& life, const content::Script& script, const char* hook,
                          std::initializer_list<generation::HookValue> rest = {});

/// A script's table as it is kept: no text if it is empty, and an Error if it is too large.
std::string kept_table(generation::MethodCall& call);
/// An Error if it is too long.
std::string shown_text(std::string_view text);

}  // namespace inward::sim
