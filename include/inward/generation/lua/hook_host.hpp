// Runs the scripts of play in the sandbox that interiors have. Such a script returns a table of
// hooks. A hook is given handles, whose methods the caller supplies, so the caller needs no Lua.
//
// Each call starts from nothing. A host belongs to one thread at a time.
#pragma once

#include <memory>
#include <span>
#include <variant>

#include <nlohmann/json_fwd.hpp>

#include "inward/content/catalog.hpp"
#include "inward/core/error.hpp"
#include "inward/core/random.hpp"

struct lua_State;

namespace inward::generation {

/// Stands for something of the caller's during one call. Equal ones are the same value to a script.
struct HookHandle {
    /// The place of its methods among the host's.
    int kind = 0;
    int index = 0;
};

/// A table as JSON text. Empty text is an empty table.
struct TableText {
    std::string_view json;
};

using HookValue =
    std::variant<std::monostate, bool, double, std::string_view, HookHandle, TableText>;

/// One call of a method. It reads the arguments in order, and a wrong one ends the script.
class MethodCall {
public:
    explicit MethodCall(lua_State* lua) : lua_(lua) {}

    /// What the hook was called with.
    void* context() const;
    /// The index of the handle that it is called on.
    int self() const { return handle_at(1).index; }

    bool has_more() const;
    double number(double low, double high);
    int whole(int low, int high);
    bool flag();
    /// It lasts until the hook ends.
    std::string_view text();
    /// Its index.
    int handle(int kind);
    /// Of numbers, text, booleans, lists, and tables with names as keys.
    nlohmann::json table();

    /// In Lua instructions.
    void charge(int work) const;
    void give(const HookValue& value);
    void give_list(std::span<const HookHandle> handles);
    int given() const { return given_; }

private:
    HookHandle handle_at(int index) const;

    lua_State* lua_;
    int next_ = 2;
    int given_ = 0;
};

struct HandleMethod {
    const char* name;
    /// It may throw an Error.
    void (*run)(MethodCall&);
};

class HookHost {
public:
    struct Call {
        const content::Script& script;
        const char* hook;
        std::span<const HookValue> arguments;
        void* context;
        /// For `math.random`.
        Random& random;
    };

    struct Result {
        /// What the hook returned, if that is a number.
        std::optional<double> number;
        /// In Lua instructions.
        std::int64_t work = 0;
    };

    /// The methods must outlive it.
    HookHost(const content::Catalog& catalog, std::vector<std::span<const HandleMethod>> kinds,
             Reporter print);
    ~HookHost();
    HookHost(const HookHost&) = delete;
    HookHost& operator=(const HookHost&) = delete;

    // A failing script is an Error with its file and line.
    std::vector<std::string> hooks_of(const content::Script& script);
    Result call(const Call& call);

private:
    struct State;

    State& state_for(const content::Script& script);

    const content::Catalog& catalog_;
    std::vector<std::span<const HandleMethod>> kinds_;
    Reporter print_;
    /// One for each edition that has been needed.
    std::vector<std::unique_ptr<State>> states_;
};

}  // namespace inward::generation
