#include "inward/client/settings/settings.hpp"

#include <algorithm>
#include <map>

#include "inward/content/toml_table.hpp"
#include "inward/core/text.hpp"

namespace inward::client {
namespace {

using Number = Preference::Number;
using Flag = Preference::Flag;
using Word = Preference::Word;

constexpr auto quality_words = std::to_array<std::string_view>({"auto", "low", "medium", "high"});

constexpr auto all_preferences = std::to_array<Preference>({
    {"quality", "Quality", "How much detail is drawn. Auto takes the best that runs smoothly.",
     Word{&Settings::quality, quality_words}},
    {"render_scale", "Render scale", "Less is faster, and more is sharper. Zero is automatic.",
     Number{&Settings::render_scale, 0, 2, 0.25, "×"}},
    {"view_distance", "View distance", "How far you see before the haze.",
     Number{&Settings::view_distance, 5, 100, 5, "%"}},
    {"field_of_view", "Field of view", "From the top of the window to its bottom.",
     Number{&Settings::field_of_view, 40, 110, 5, "°"}},
    {"full_screen", "Full screen", "The window fills the screen.", Flag{&Settings::full_screen}},
    {"reduced_motion", "Reduced motion", "Stills the title, and narrows the view while you zoom.",
     Flag{&Settings::reduced_motion}},
    {"volume", "Volume", "Of all sound.", Number{&Settings::volume, 0, 100, 5, "%"}},
    {"sensitivity", "Mouse sensitivity", "How far the mouse turns your head.",
     Number{&Settings::sensitivity, 10, 400, 10, "%"}},
    {"invert", "Invert mouse", "Pushing the mouse away looks down.", Flag{&Settings::invert}},
    {"zoom_speed", "Zoom speed", "Levels a second, as you shrink or grow.",
     Number{&Settings::zoom_speed, 0.25, 2, 0.25, "×"}},
});

/// As the console would be given it.
std::string value_as_text(const toml::node& node) {
    if (const auto* const text = node.as_string()) return text->get();
    if (const auto* const flag = node.as_boolean()) return flag->get() ? "true" : "false";
    if (node.is_number()) return concat(node.value_or(0.0));
    fail("expected a number, true, false or text in quotes");
}

void read_keys(const toml::node& node, Bindings& keys) {
    std::vector<std::string_view> names;
    names.reserve(control_count);
    for (int at = 0; at < control_count; ++at) names.push_back(facts_of(Control{at}).name);
    const content::TomlTable table(node, names);
    std::map<Key, std::string_view> taken;
    for (const std::string_view name : names) {
        if (table.find(name) == nullptr) continue;
        table.at_key(name, [&] {
            const Key key = parse_key(value_as_text(*table.find(name)));
            if (key != Key::none && !taken.emplace(key, name).second)
                fail(quote(name_of(key)), " is the key for ", taken[key], " already");
            keys.bind(parse_control(name), key);
        });
    }
}

/// No name or value has a '#' in it, so one always begins a comment.
struct SettingsLine {
    explicit SettingsLine(std::string_view line) {
        const std::size_t mark = std::min(line.find('#'), line.size());
        comment = trim(line.substr(mark));
        name = trim(line.substr(0, std::min(line.find('='), mark)));
    }

    std::string_view name;
    std::string_view comment;
};

std::string with_comments(const std::string& text, std::string_view earlier) {
    const std::vector<std::string_view> lines = split(trim(text), '\n');
    std::map<std::string_view, std::string> above;
    std::map<std::string_view, std::string> beside;
    for (const std::string_view line : lines) above[SettingsLine(line).name];
    std::string waiting;
    for (const std::string_view line : split(earlier, '\n')) {
        const SettingsLine old(line);
        const bool is_known = !old.name.empty() && above.contains(old.name);
        if (is_known) above[old.name] += std::exchange(waiting, {});
        if (old.comment.empty() || std::ranges::count(lines, old.comment) > 0) continue;
        if (is_known) {
            beside[old.name] += concat(' ', old.comment);
        } else {
            waiting += concat(old.comment, '\n');
        }
    }
    std::string whole;
    for (const std::string_view line : lines) {
        const std::string_view name = SettingsLine(line).name;
        whole += concat(above[name], line, beside[name], '\n');
    }
    return whole + waiting;
}

}  // namespace

std::string Preference::text_in(const Settings& settings) const {
    if (const auto* const number = std::get_if<Number>(&field))
        return concat(settings.*number->value);
    if (const auto* const flag = std::get_if<Flag>(&field))
        return settings.*flag->value ? "true" : "false";
    return settings.*std::get<Word>(field).value;
}

void Preference::set(Settings& settings, std::string_view text) const {
    const std::string lower = lower_case(text);
    if (const auto* const number = std::get_if<Number>(&field)) {
        const std::optional<double> value = parse_finite(text);
        if (!value || *value < number->low || *value > number->high)
            fail("expected ", number->low, " to ", number->high, ", not ", quote(text));
        settings.*number->value = *value;
    } else if (const auto* const flag = std::get_if<Flag>(&field)) {
        if (lower != "true" && lower != "false") fail("expected true or false, not ", quote(text));
        settings.*flag->value = lower == "true";
    } else {
        const Word& word = std::get<Word>(field);
        if (std::ranges::count(word.options, lower) == 0)
            fail("expected one of ", join(word.options, ", "), ", not ", quote(text));
        settings.*word.value = lower;
    }
}

std::span<const Preference> preferences() {
    return all_preferences;
}

const Preference& preference_named(std::string_view name) {
    const auto* const found =
        std::ranges::find(all_preferences, lower_case(name), &Preference::name);
    if (found == all_preferences.end())
        fail("unknown setting ", quote(name), "; 'settings' lists them");
    return *found;
}

Settings parse_settings(std::string_view text, const std::string& file) {
    std::vector<std::string_view> names;
    std::ranges::transform(all_preferences, std::back_inserter(names), &Preference::name);
    names.emplace_back("keys");
    const toml::table document = content::parse_toml(clean_text(text), file);
    const content::TomlTable table(document, names);

    Settings settings;
    for (const Preference& preference : all_preferences) {
        if (const toml::node* const node = table.find(preference.name))
            table.at_key(preference.name, [&] { preference.set(settings, value_as_text(*node)); });
    }
    if (const toml::node* const keys = table.find("keys")) read_keys(*keys, settings.keys);
    return settings;
}

std::string format_settings(const Settings& settings, std::string_view earlier) {
    std::string text;
    for (const Preference& preference : all_preferences) {
        const char* const quotes = std::holds_alternative<Word>(preference.field) ? "\"" : "";
        text += concat("# ", preference.help);
        if (const auto* const number = std::get_if<Number>(&preference.field))
            text += concat(" From ", number->low, " to ", number->high, number->unit, '.');
        text += concat('\n', preference.name, " = ", quotes, preference.text_in(settings), quotes,
                       "\n\n");
    }
    text += "# Keys go by position, and are named as on a US keyboard.\n[keys]\n";
    for (int at = 0; at < control_count; ++at) {
        text += concat(facts_of(Control{at}).name, " = \"", name_of(settings.keys[Control{at}]),
                       "\"\n");
    }
    return with_comments(text, clean_text(earlier));
}

Settings with_changes(Settings base, const Settings& before, const Settings& after) {
    for (const Preference& preference : all_preferences) {
        std::visit(
            [&](const auto& field) {
                if (before.*field.value != after.*field.value)
                    base.*field.value = after.*field.value;
            },
            preference.field);
    }
    for (int at = 0; at < control_count; ++at) {
        const Control control{at};
        if (before.keys[control] != after.keys[control])
            base.keys.bind(control, after.keys[control]);
    }
    return base;
}

}  // namespace inward::client
