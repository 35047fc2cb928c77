#include "inward/sim/life/scripts.hpp"

#include "hook_run.hpp"

namespace inward::sim {

Scripts::Scripts(const content::Catalog& catalog, Reporter report, const Reporter& print)
    : report_(std::move(report)),
      host_(catalog, {block_methods(), creature_methods(), world_methods()}, print) {}

bool Scripts::has(const content::Script& script, Hook hook) {
    if (!script) return false;
    const auto [entry, is_new] = hooks_.try_emplace(&script);
    try {
        for (const std::string& name :
             is_new ? host_.hooks_of(script) : std::vector<std::string>()) {
            const auto* const known = std::ranges::find(hook_names, name);
            if (known != hook_names.end()) entry->second.set(known - hook_names.begin());
        }
    } catch (const Error& error) {
        report_once(script, error.what());
    }
    return entry->second[static_cast<std::size_t>(hook)];
}

std::optional<generation::HookHost::Result> Scripts::call(const generation::HookHost::Call& call) {
    try {
        return host_.call(call);
    } catch (const Error& error) {
        report_once(call.script, concat(error.what(), " (in the hook '", call.hook, "')"));
        return std::nullopt;
    }
}

void Scripts::report_once(const content::Script& script, const std::string& failure) {
    if (failed_.emplace(script.pack, script.file).second) report_(failure);
}

}  // namespace inward::sim
