#include "inward/client/settings/keys.hpp"

#include <algorithm>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::client {
namespace {

/// The names of keys whose numbers follow each other, after the number of the first.
constexpr auto key_runs = std::to_array<std::pair<int, std::string_view>>({
    {0, "none escape 1 2 3 4 5 6 7 8 9 0 minus equals backspace"},
    {15, "tab q w e r t y u i o p left_bracket right_bracket enter"},
    {29, "left_ctrl a s d f g h j k l semicolon quote backquote"},
    {42, "left_shift backslash z x c v b n m comma period slash right_shift"},
    {55, "pad_times left_alt space caps_lock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 num_lock scroll_lock"},
    {71, "pad_7 pad_8 pad_9 pad_minus pad_4 pad_5 pad_6 pad_plus pad_1 pad_2 pad_3 pad_0 pad_dot"},
    {86, "less f11 f12"},
    {97, "right_ctrl pad_slash print right_alt"},
    {102, "home up page_up left right end down page_down insert delete"},
    {125, "left_super right_super menu"},
    {256, "mouse_left mouse_middle mouse_right wheel_up wheel_down wheel_left wheel_right"},
    {263, "mouse_back mouse_forward"},
});

constexpr std::array<ControlFacts, control_count> control_facts{{
    {"forward", "Forward", "w"},
    {"back", "Backward", "s"},
    {"left", "Left", "a"},
    {"right", "Right", "d"},
    {"jump", "Jump; twice to fly", "space"},
    {"sneak", "Sneak or sink", "left_shift"},
    {"sprint", "Sprint", "left_ctrl"},
    {"shrink", "Shrink", "z"},
    {"grow", "Grow", "x"},
    {"break", "Break", "mouse_left"},
    {"place", "Place or eat", "mouse_right"},
    {"pick", "Pick block", "mouse_middle"},
    {"dive", "Dive three levels", "c"},
    {"rise", "Fly to first size", "v"},
    {"go_back", "Back to where I was", "b"},
    {"mark", "Set a waypoint", "n"},
    {"places", "Places", "m"},
    {"journal", "Journal", "j"},
    {"carry", "Carry a block whole", "q"},
    {"inventory", "Inventory", "e"},
    {"fine", "Build finer", "f"},
    {"box", "Fill a box", "g"},
    {"select", "Select a corner", "t"},
    {"studio", "The Studio", "k"},
    {"turn_part", "Turn what is carried", "y"},
    {"scale_part", "Scale what is carried", "h"},
    {"undo", "Undo", "u"},
    {"redo", "Redo", "r"},
    {"save", "Save", "f5"},
    {"load", "Load", "f9"},
    {"picture", "Take a picture", "f2"},
    {"photo_mode", "Photo mode", "p"},
    {"figures", "Figures", "f3"},
    {"explain", "Explain the aimed block", "f4"},
    {"full_screen", "Full screen", "f11"},
    {"console", "Console", "slash"},
    {"previous_slot", "Previous slot", "wheel_up"},
    {"next_slot", "Next slot", "wheel_down"},
    {"slot_1", "Slot 1", "1"},
    {"slot_2", "Slot 2", "2"},
    {"slot_3", "Slot 3", "3"},
    {"slot_4", "Slot 4", "4"},
    {"slot_5", "Slot 5", "5"},
    {"slot_6", "Slot 6", "6"},
    {"slot_7", "Slot 7", "7"},
    {"slot_8", "Slot 8", "8"},
    {"slot_9", "Slot 9", "9"},
}};

const std::array<std::string, key_count>& key_names() {
    static const auto names = [] {
        std::array<std::string, key_count> all;
        for (int key = 0; key < key_count; ++key) all[key] = concat("key_", key);
        for (const auto& [first, run] : key_runs)
            std::ranges::copy(split(run, ' '), all.begin() + first);
        return all;
    }();
    return names;
}

}  // namespace

std::string name_of(Key key) {
    return key_names().at(static_cast<std::size_t>(key));
}

Key parse_key(std::string_view name) {
    const auto* const found = std::ranges::find(key_names(), lower_case(name));
    if (found == key_names().end()) {
        fail("unknown key ", quote(name),
             "; keys are named as on a US keyboard, such as w, f5, left_shift or mouse_left");
    }
    return static_cast<Key>(found - key_names().begin());
}

const ControlFacts& facts_of(Control control) {
    return control_facts.at(static_cast<std::size_t>(control));
}

Control parse_control(std::string_view name) {
    const auto* const found =
        std::ranges::find(control_facts, lower_case(name), &ControlFacts::name);
    if (found == control_facts.end()) fail("unknown control ", quote(name));
    return static_cast<Control>(found - control_facts.begin());
}

std::optional<sim::Action> action_of(Control control) {
    static_assert(static_cast<std::size_t>(Control::pick) == sim::action_names.size());
    if (control >= Control::pick) return std::nullopt;
    return static_cast<sim::Action>(control);
}

Bindings::Bindings() {
    std::ranges::transform(control_facts, keys_.begin(),
                           [](const ControlFacts& facts) { return parse_key(facts.usual_key); });
}

std::optional<Control> Bindings::control_for(Key key) const {
    if (key == Key::none) return std::nullopt;
    if (const auto* const found = std::ranges::find(keys_, key); found != keys_.end())
        return static_cast<Control>(found - keys_.begin());
    if (key == Key::right_shift) return control_for(Key::left_shift);
    if (key == Key::right_ctrl) return control_for(Key::left_ctrl);
    return std::nullopt;
}

void Bindings::bind(Control control, Key key) {
    if (key == Key::escape) fail("escape always pauses, and cannot be bound");
    Key& own = keys_[static_cast<std::size_t>(control)];
    if (key != Key::none) std::ranges::replace(keys_, key, Key(own));
    own = key;
}

}  // namespace inward::client
