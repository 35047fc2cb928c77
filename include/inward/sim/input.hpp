#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace inward::sim {

inline constexpr int ticks_per_second = 60;

enum class Action {
    forward,
    back,
    left,
    right,
    jump,
    sneak,
    sprint,
    shrink,
    grow,
    break_block,
    place
};

inline constexpr std::array<std::string_view, 11> action_names{
    "forward", "back",   "left", "right", "jump", "sneak",
    "sprint",  "shrink", "grow", "break", "place"};

class Actions {
public:
    Actions() = default;
    Actions(std::initializer_list<Action> actions) {
        for (const Action action : actions) set(action);
    }

    bool operator[](Action action) const { return bits_[static_cast<std::size_t>(action)]; }
    void set(Action action, bool on = true) { bits_[static_cast<std::size_t>(action)] = on; }
    bool any() const { return bits_.any(); }
    Actions operator|(Actions other) const {
        other.bits_ |= bits_;
        return other;
    }
    /// 1, -1, or 0 if both or neither are held.
    int axis(Action positive, Action negative) const {
        return static_cast<int>((*this)[positive]) - static_cast<int>((*this)[negative]);
    }

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        auto bits = static_cast<std::uint32_t>(bits_.to_ulong());
        archive& bits;
        if constexpr (Archive::is_loading::value) bits_ = bits;
    }

private:
    std::bitset<action_names.size()> bits_;
};

/// Names joined by commas, or `none`.
Actions parse_actions(std::string_view list);
std::string format_actions(const Actions& actions);

/// What the player does in one tick.
struct Input {
    Actions held;
    /// Those of `held` that went down since the last tick.
    Actions pressed;
    /// With nothing aimed at, shrinking finds something by itself.
    bool steer = false;
};

}  // namespace inward::sim
