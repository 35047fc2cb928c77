// The packs' scripts of play: which hooks each has, and the calling of them. Main thread only.
#pragma once

#include <bitset>
#include <set>
#include <unordered_map>

#include "inward/generation/lua/hook_host.hpp"

namespace inward::sim {

enum class Hook {
    neighbour,
    tick,
    arrive,
    use,
    placed,
    broken,
    touch,
    enter,
    leave,
    answer,
    think,
    update,
    load
};

inline constexpr auto hook_names =
    std::to_array<const char*>({"neighbour", "tick", "arrive", "use", "placed", "broken", "touch",
                                "enter", "leave", "answer", "think", "update", "load"});

/// Those that a block's script may have, a creature's, and a pack's besides its commands.
inline constexpr std::array block_hooks{Hook::neighbour, Hook::tick,   Hook::arrive, Hook::use,
                                        Hook::placed,    Hook::broken, Hook::touch,  Hook::enter,
                                        Hook::leave,     Hook::answer};
inline constexpr std::array creature_hooks{Hook::arrive, Hook::use, Hook::touch, Hook::think};
inline constexpr std::array pack_hooks{Hook::update, Hook::load, Hook::answer};

inline const char* name_of(Hook hook) {
    return hook_names[static_cast<std::size_t>(hook)];
}

class Scripts {
public:
    /// `report` hears of each script's first failure.
    Scripts(const content::Catalog& catalog, Reporter report, const Reporter& print = {});

    generation::HookHost& host() { return host_; }

    /// The script must be the catalog's own. One that fails to load has no hooks.
    bool has(const content::Script& script, Hook hook);
    /// None if it fails.
    std::optional<generation::HookHost::Result> call(const generation::HookHost::Call& call);

private:
    void report_once(const content::Script& script, const std::string& failure);

    Reporter report_;
    generation::HookHost host_;
    std::unordered_map<const content::Script*, std::bitset<hook_names.size()>> hooks_;
    std::set<std::pair<std::size_t, std::string>> failed_;
};

}  // namespace inward::sim
