// Runs block interiors: Lua functions from packs, in a sandbox, or the native ones of textures.
//
// Each run starts from nothing, so no state passes from one chunk to the next. A host belongs to
// one thread at a time.
#pragma once

#include <memory>
#include <vector>

#include "inward/content/catalog.hpp"
#include "inward/core/blocks.hpp"
#include "inward/core/error.hpp"
#include "inward/core/recent.hpp"
#include "inward/generation/lua/surroundings.hpp"
#include "inward/generation/sculpture/sculpture.hpp"

namespace inward::generation {

struct ScriptTrace;

struct Interior {
    Blocks blocks;
    /// The script asked nothing about its surroundings, so it gives these blocks anywhere.
    bool same_everywhere = false;
    /// What it took, in the instructions of the sandbox's limit.
    std::int64_t work = 0;
    /// What its parts are made from, if it has any.
    std::shared_ptr<const Sculpture> sculpture{};
};

class ScriptHost {
public:
    /// Compiles every script of every pack. A mistake is an Error with its file and line.
    explicit ScriptHost(const content::Catalog& catalog, const Reporter& print = {});
    ~ScriptHost();
    ScriptHost(const ScriptHost&) = delete;
    ScriptHost& operator=(const ScriptHost&) = delete;

    /// A failing script is an Error with its file and line. The run is added to `trace`, if given.
    Interior run(const Surroundings& surroundings, ScriptTrace* trace = nullptr);
    /// Whether its function paints something else when called again. No chunk ever gets that second
    /// call, so such a script does not do what its author thinks.
    bool keeps_state(const Surroundings& surroundings);

private:
    struct State;

    Blocks paint_part(const Surroundings& surroundings, ScriptTrace* trace);

    const content::Catalog& catalog_;
    /// One for each edition of the packs.
    std::vector<std::unique_ptr<State>> states_;
    /// So that a script does not run again for each of its parts.
    Recent<std::shared_ptr<const Sculpture>> sculptures_{16};
};

}  // namespace inward::generation
