#include "inward/client/settings/user_files.hpp"

#include "inward/core/files.hpp"
#include "inward/core/text.hpp"

namespace inward::client {
namespace {

constexpr std::size_t most_file_bytes = 1 << 16;
constexpr const char* settings_file = "settings.toml";
constexpr const char* learned_file = "learned.txt";

std::string read_if_there(const std::filesystem::path& file) {
    std::error_code ignored;
    return exists(file, ignored) ? read_file(file, most_file_bytes) : "";
}

game::Reply list_settings(UserFiles& user) {
    game::Reply reply;
    for (const Preference& preference : preferences()) {
        const std::string text = preference.text_in(user.settings());
        reply["settings"][std::string(preference.name)] =
            std::holds_alternative<Preference::Word>(preference.field) ? game::Reply(text)
                                                                       : game::Reply::parse(text);
    }
    for (int at = 0; at < control_count; ++at) {
        reply["keys"][std::string(facts_of(Control{at}).name)] =
            name_of(user.settings().keys[Control{at}]);
    }
    if (!user.problem().empty()) reply["problem"] = user.problem();
    return reply;
}

}  // namespace

UserFiles::UserFiles(std::optional<std::filesystem::path> folder) : folder_(std::move(folder)) {
    if (!folder_) return;
    try {
        const std::filesystem::path file = *folder_ / settings_file;
        kept_ = tried_ = settings_ = parse_settings(read_if_there(file), file.string());
    } catch (const Error& error) {
        problem_ = concat(error.what(), ". The default settings are in use.");
    }
    try {
        const std::string text = clean_text(read_if_there(*folder_ / learned_file));
        for (const std::string_view line : split(text, '\n')) learned_.emplace(trim(line));
        learned_.erase("");
    } catch (const Error&) {
        // The hints only come once more.
    }
}

void UserFiles::change_settings(Settings wanted) {
    if (folder_) {
        try {
            // Or else the defaults would take the place of a file that was mended since.
            if (!problem_.empty()) fail("the settings file had a mistake when the game began");
            // The player may have edited the file since it was read.
            const std::filesystem::path file = *folder_ / settings_file;
            const std::string text = read_if_there(file);
            wanted = with_changes(parse_settings(text, file.string()), kept_, wanted);
            make_folders(*folder_);
            write_file(file, format_settings(wanted, text));
        } catch (const Error& error) {
            fail("the change is not kept: ", error.what());
        }
    }
    kept_ = tried_ = settings_ = wanted;
}

void UserFiles::keep_settings() {
    if (std::exchange(tried_, settings_) != settings_) change_settings(settings_);
}

void UserFiles::learn(const std::string& hint) {
    if (!learned_.insert(hint).second || !folder_) return;
    try {
        make_folders(*folder_);
        write_file(*folder_ / learned_file, join(learned_, "\n") + '\n');
    } catch (const Error&) {
        // Not worth a message in the middle of play.
    }
}

void add_settings_commands(game::Console& console, UserFiles& user) {
    console.add({"settings", "lists the settings and the keys",
                 [&](const game::Arguments&) { return list_settings(user); },
                 game::Reach::outside});
    console.add({"setting KEY VALUE", "changes one, for good",
                 [&](const game::Arguments& arguments) {
                     Settings wanted = user.settings();
                     preference_named(arguments[0]).set(wanted, arguments[1]);
                     user.change_settings(wanted);
                     return game::Reply();
                 },
                 game::Reach::outside});
    console.add({"bind CONTROL KEY", "changes a key, for good",
                 [&](const game::Arguments& arguments) {
                     Settings wanted = user.settings();
                     wanted.keys.bind(parse_control(arguments[0]), parse_key(arguments[1]));
                     user.change_settings(wanted);
                     return game::Reply();
                 },
                 game::Reach::outside});
}

}  // namespace inward::client
