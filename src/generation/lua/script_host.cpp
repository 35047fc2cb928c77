#include "inward/generation/lua/script_host.hpp"

#include "chunk_bindings.hpp"
#include "inward/core/error.hpp"
#include "inward/generation/algorithms.hpp"
#include "inward/generation/sculpture/part.hpp"
#include "sandbox.hpp"

namespace inward::generation {

struct ScriptHost::State {
    State(const content::Catalog& catalog, std::size_t edition,
          const content::AlgorithmVersions& versions)
        : canvas(catalog, edition), sandbox(catalog.edition(edition), versions) {
        sandbox.draw_from([this]() -> Random& { return canvas.random(); });
        push_chunk_object(sandbox.lua(), canvas, versions);
        chunk_object = luaL_ref(sandbox.lua(), LUA_REGISTRYINDEX);
    }

    /// Calls what the script returned, and leaves that on the stack.
    void call() const {
        lua_State* const lua = sandbox.lua();
        if (!lua_isfunction(lua, -1))
            fail("an interior must end with 'return function(chunk) ... end'");
        lua_pushvalue(lua, -1);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, chunk_object);
        lua_call(lua, 1, 0);
    }

    Canvas canvas;
    Sandbox sandbox;
    int chunk_object = LUA_NOREF;
};

ScriptHost::ScriptHost(const content::Catalog& catalog, const Reporter& print) : catalog_(catalog) {
    for (std::size_t edition = 0; edition < catalog.edition_count(); ++edition) {
        states_.push_back(
            std::make_unique<State>(catalog, edition, catalog.algorithms(catalog.set_of(edition))));
        states_.back()->sandbox.print_to(print);
    }
}

ScriptHost::~ScriptHost() = default;

Interior ScriptHost::run(const Surroundings& surroundings, ScriptTrace* trace) {
    const content::BlockType& type = catalog_[surroundings.block()];
    if (!type.has_interior()) return {Blocks(surroundings.block()), true};
    if (type.part) return {paint_part(surroundings, trace)};
    if (type.textured() || type.mosaic) {
        const auto& paint = native_algorithms().texels.select(versions_for(surroundings, catalog_));
        return {paint(surroundings, catalog_), type.textured()};
    }

    State& state = *states_[type.edition];
    state.canvas.begin(surroundings, trace);
    state.sandbox.trace_next_run(trace);
    state.sandbox.run(catalog_.packs()[type.pack], type.interior, [&state] { state.call(); });
    Interior interior = state.canvas.finish();
    interior.work = state.sandbox.meter().work();
    return interior;
}

Blocks ScriptHost::paint_part(const Surroundings& surroundings, ScriptTrace* trace) {
    if (!surroundings.whole) return part_likeness(surroundings.block());
    const Surroundings& whole = *surroundings.whole;
    const auto make = [&] { return run(whole, trace).sculpture; };
    const std::shared_ptr<const Sculpture> sculpture =
        trace != nullptr ? make()
                         : *sculptures_.find(hash_of(whole.seed, whole.block().type), make);
    static_assert(known_steps == most_sculpted_levels - 1);
    const bool in_a_part = is_part(surroundings.ancestors[0].value_or(air_cell).type);
    const std::array steps{surroundings.steps[1], surroundings.steps[0]};
    const std::span path = std::span(steps).last(in_a_part ? 2 : 1);
    // A script may have copied a part from beside its block.
    if (!sculpture || std::ssize(path) >= sculpture->levels)
        return part_likeness(surroundings.block());
    return native_algorithms()
        .sculptures.select(versions_for(whole, catalog_))
        .paint(*sculpture, path, catalog_);
}

bool ScriptHost::keeps_state(const Surroundings& surroundings) {
    const content::BlockType& type = catalog_[surroundings.block()];
    if (type.interior.empty()) return false;
    State& state = *states_[type.edition];
    Allowance doubled;
    doubled.work *= 2;
    doubled.memory *= 2;
    std::array<Blocks, 2> results;
    const auto call_twice = [&] {
        for (Blocks& blocks : results) {
            state.canvas.begin(surroundings);
            state.sandbox.forget_seed();
            state.call();
            blocks = state.canvas.finish().blocks;
        }
    };
    state.canvas.begin(surroundings);
    state.sandbox.run(catalog_.packs()[type.pack], type.interior, call_twice, doubled);
    return results[0] != results[1];
}

}  // namespace inward::generation
