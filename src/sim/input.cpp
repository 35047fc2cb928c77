#include "inward/sim/input.hpp"

#include <algorithm>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::sim {

Actions parse_actions(std::string_view list) {
    const std::string names = lower_case(list);
    Actions actions;
    for (const std::string_view name : split(names, ',')) {
        if (name == "none") continue;
        const auto* const found = std::ranges::find(action_names, name);
        if (found == action_names.end()) {
            fail("unknown action ", quote(name), "; the actions are none, ",
                 join(action_names, ", "));
        }
        actions.set(static_cast<Action>(found - action_names.begin()));
    }
    return actions;
}

std::string format_actions(const Actions& actions) {
    std::vector<std::string_view> names;
    for (std::size_t at = 0; at < action_names.size(); ++at) {
        if (actions[static_cast<Action>(at)]) names.push_back(action_names[at]);
    }
    return names.empty() ? "none" : join(names, ",");
}

}  // namespace inward::sim
