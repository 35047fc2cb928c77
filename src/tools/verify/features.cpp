#include "features.hpp"

#include <algorithm>

namespace inward::tools {

void merge_trace(generation::ScriptTrace& into, const generation::ScriptTrace& more) {
    for (const auto& [script, ran] : more.lines) {
        std::vector<bool>& all = into.lines[script];
        all.resize(std::max(all.size(), ran.size()));
        for (std::size_t line = 0; line < ran.size(); ++line) {
            if (ran[line]) all[line] = true;
        }
    }
    into.files.insert(more.files.begin(), more.files.end());
    into.work += more.work;
    into.ancestors |= more.ancestors;
    into.neighbours |= more.neighbours;
    into.exposed |= more.exposed;
    into.own_block = into.own_block || more.own_block;
    into.realm = into.realm || more.realm;
    if (more.draws.size() > into.draws.size()) into.draws = more.draws;
}

}  // namespace inward::tools
