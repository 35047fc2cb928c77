#include "hook_run.hpp"

#include <nlohmann/json.hpp>

#include "waking.hpp"

namespace inward::sim {

HookOutcome HookRun::run(const char* hook, std::optional<generation::HookHandle> self,
                         std::initializer_list<generation::HookValue> rest) {
    boost::container::small_vector<generation::HookValue, 4> arguments;
    if (self) arguments.emplace_back(*self);
    arguments.emplace_back(generation::HookHandle{world_handle, 0});
    arguments.insert(arguments.end(), rest);
    Random random(scramble(scramble(static_cast<std::uint64_t>(life.world.generator().seed())) +
                           life.state.calls));
    const auto result =
        life.scripts.call({script, hook, {arguments.data(), arguments.size()}, this, random});
    if (!result) {
        draft.take_back();
        for (; !restorers_.empty(); restorers_.pop_back()) restorers_.back()();
        return {false, work_in_a_tick};
    }
    draft.keep();
    if (!only_shows) ++life.state.calls;
    for (const auto& effect : effects_) effect();
    return {true, work_of_a_call + result->work, result->number};
}

void HookRun::change_later(std::function<void()> effect) {
    expect_changes_allowed();
    effects_.push_back(std::move(effect));
}

void HookRun::expect_changes_allowed() const {
    if (only_shows)
        fail("the hook 'load' can change nothing, since loading must not alter what follows");
}

HookOutcome run_block_hook(Life& life, Draft& draft, CellRef ref, Hook hook,
                           std::initializer_list<generation::HookValue> rest) {
    const content::Script& script = life.catalog.conduct(draft.cell(ref).type).behaviour;
    if (!life.scripts.has(script, hook)) return {};
    HookRun run(life, draft, script, draft.orientation(ref));
    run.block = ref;
    return run.run(name_of(hook), handle_of(ref), rest);
}

bool run_block_hook(Life& life, world::Node& block, Hook hook,
                    std::initializer_list<generation::HookValue> rest) {
    Draft draft(life.world);
    const bool succeeded = run_block_hook(life, draft, draft.at(block), hook, rest).succeeded;
    draft.commit();
    return succeeded;
}

HookOutcome run_creature_hook(Life& life, Draft& draft, const Creature& creature, Hook hook,
                              std::initializer_list<generation::HookValue> rest) {
    const content::Script& script = life.kind_of(creature).mind;
    if (!life.scripts.has(script, hook)) return {};
    return HookRun(life, draft, script, Orientation::upright(creature.up))
        .run(name_of(hook), handle_of(life, creature), rest);
}

HookOutcome run_pack_hook(Life& life, const content::Script& script, const char* hook,
                          std::initializer_list<generation::HookValue> rest) {
    Draft draft(life.world);
    HookRun run(life, draft, script, life.world.upright_at(*life.player().eye_block()));
    run.only_shows = std::string_view(hook) == name_of(Hook::load);
    const HookOutcome outcome = run.run(hook, std::nullopt, rest);
    draft.commit();
    return outcome;
}

std::string kept_table(generation::MethodCall& call) {
    if (!call.has_more()) return "";
    const nlohmann::json table = call.table();
    if (table.empty()) return "";
    if (!table.is_object()) fail("a state is a table with text as its keys");
    std::string text = table.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    if (text.size() > changes::max_state_bytes)
        fail("a state is over the limit of ", changes::max_state_bytes >> 10, " KB");
    return text;
}

std::string shown_text(std::string_view text) {
    if (text.size() > max_shown_bytes)
        fail("a text is over the limit of ", max_shown_bytes, " bytes");
    return std::string(text);
}

}  // namespace inward::sim
