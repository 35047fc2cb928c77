#include "inward/sim/play_state.hpp"

#include <algorithm>

#include "inward/changes/storage/archive.hpp"
#include "inward/changes/storage/parcel_turn.hpp"
#include "inward/core/text.hpp"
#include "inward/sim/life/life_state.hpp"
#include "soundness.hpp"

namespace inward::sim {
namespace {

constexpr std::string_view body_tag = "body";
constexpr std::string_view activity_tag = "activity";
constexpr std::string_view hand_tag = "hand";
constexpr std::string_view carried_tag = "carried";
constexpr std::string_view clock_tag = "clock";
constexpr std::string_view ups_tag = "ups";
constexpr std::string_view life_tag = "life";
constexpr std::array known_tags{body_tag,  activity_tag, hand_tag, carried_tag,
                                clock_tag, ups_tag,      life_tag, changes::turn_tag};

/// What the player's own record has no place for.
struct SavedBody {
    bool on_ground = false;
    std::int32_t zoom_rate = size_per_tick;
    std::int32_t pulse = 0;
    std::optional<changes::SavedPose> home{};

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& on_ground& zoom_rate& pulse& home;
    }
};

/// The root is never mined or marked, so its empty path stands for no block.
using SavedHand = BasicHand<Path>;

struct CarriedBookmark {
    /// Its place in Character::bookmarks.
    std::uint32_t index = 0;
    Parcel parcel = 0;
    std::int32_t parcel_depth = 0;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
        archive& index& parcel& parcel_depth;
    }
};
using CarriedBookmarks = std::vector<CarriedBookmark>;

/// Of the body, and then of each of Character::bookmarks.
using Ups = std::vector<std::uint8_t>;

std::optional<std::string_view> section_bytes(const changes::SaveState& saved,
                                              std::string_view tag) {
    const auto found = std::ranges::find(saved.sections, tag, &changes::Section::tag);
    return found != saved.sections.end() ? std::optional<std::string_view>(found->bytes)
                                         : std::nullopt;
}

template <class T>
std::optional<T> read_section(const changes::SaveState& saved, std::string_view tag) {
    const std::optional<std::string_view> bytes = section_bytes(saved, tag);
    if (!bytes) return std::nullopt;
    try {
        return changes::from_archive<T>(*bytes);
    } catch (const Error& error) {
        fail("the section ", quote(tag), " is damaged: ", error.what());
    }
}

template <class T>
void write_section(changes::SaveState& saved, std::string_view tag, const T& value) {
    std::erase_if(saved.sections,
                  [&](const changes::Section& section) { return section.tag == tag; });
    saved.sections.push_back({std::string(tag), changes::to_archive(value)});
}

bool is_sound(const SavedBody& body) {
    return body.zoom_rate >= 1 && body.zoom_rate <= 2 * size_per_tick && is_count(body.pulse) &&
           (!body.home || sim::is_sound(*body.home));
}

bool is_sound(const Activity& activity) {
    return activity.zoom.is_sound() && (!activity.flight || activity.flight->is_sound()) &&
           is_count(activity.ticks_of_journey_left) && is_count(activity.ticks_chewed) &&
           activity.stride >= 0 && activity.stride <= 1 &&
           is_count(activity.autopilot.value_or(Autopilot()).ticks_left) &&
           activity.last_harm.size() <= Activity::max_harm_bytes;
}

bool is_sound(const SavedHand& hand) {
    return is_count(hand.ticks_to_repeat) && is_count(hand.ticks_mined) &&
           is_count(hand.ticks_to_answer) && hand.progress >= 0 && hand.progress <= 1 &&
           std::max({std::ssize(hand.mined), std::ssize(hand.questioned),
                     std::ssize(hand.corner)}) <= max_depth;
}

bool is_sound(const CarriedBookmarks& carried) {
    return std::ranges::all_of(carried, [](const CarriedBookmark& bookmark) {
        return bookmark.parcel_depth >= 1 && bookmark.parcel_depth <= max_depth;
    });
}

bool is_sound(const Ups& ups) {
    return std::ranges::all_of(ups, [](std::uint8_t face) { return face < face_count; });
}

bool is_sound(const DayClock& clock) {
    return clock.time_of_day >= 0 && clock.time_of_day < ticks_per_day;
}

template <class T>
void expect_sound_section(const changes::SaveState& saved, std::string_view tag) {
    if (!is_sound(read_section<T>(saved, tag).value_or(T())))
        fail("the section ", quote(tag), " is out of range");
}

}  // namespace

PlayState begin_play(Character character, world::World& world) {
    PlayState play{std::move(character)};
    if (const content::Place* const place = place_around(world, *play.character.body.eye.chunk))
        play.character.journal.note(*place);
    // The body may be in a wall.
    if (play.character.body.cushioned) play.activity.zoom.stop();
    return play;
}

changes::SaveState to_saved(const PlayState& play, const content::Catalog& catalog) {
    const Character& character = play.character;
    changes::SaveState saved;
    saved.player = to_saved(character, catalog);
    SavedBody body{character.body.on_ground, character.body.zoom_rate, character.vitals.pulse};
    if (character.home) body.home = to_saved(*character.home);
    write_section(saved, body_tag, body);
    write_section(saved, activity_tag, play.activity);
    write_section(saved, hand_tag, play.hand.with_blocks([](const world::NodeRef& block) {
        return block ? block->path() : Path();
    }));
    CarriedBookmarks carried;
    Ups ups{static_cast<std::uint8_t>(character.body.up)};
    std::uint32_t index = 0;
    for (const Bookmark* const bookmark : character.bookmarks()) {
        ups.push_back(static_cast<std::uint8_t>(bookmark->up));
        if (bookmark->carried())
            carried.push_back({index, bookmark->parcel, bookmark->parcel_depth});
        ++index;
    }
    write_section(saved, carried_tag, carried);
    write_section(saved, ups_tag, ups);
    if (play.clock) write_section(saved, clock_tag, *play.clock);
    if (!play.life.empty()) saved.sections.push_back({std::string(life_tag), play.life});
    return saved;
}

PlayState from_saved(const changes::SaveState& saved, world::World& world) {
    Character character = from_saved(saved.player.value(), world);
    const SavedBody body = read_section<SavedBody>(saved, body_tag).value_or(SavedBody());
    character.body.on_ground = body.on_ground;
    character.body.zoom_rate = body.zoom_rate;
    character.vitals.pulse = body.pulse;
    if (body.home) character.home = Bookmark{from_saved(*body.home, world)};

    const auto carried =
        read_section<CarriedBookmarks>(saved, carried_tag).value_or(CarriedBookmarks());
    Ups ups = read_section<Ups>(saved, ups_tag).value_or(Ups());
    ups.resize(1 + character.bookmarks().size(), top_face);
    character.body.up = ups.front();
    std::uint32_t index = 0;
    character.move_bookmarks([&](Bookmark& bookmark) {
        bookmark.up = ups[1 + index];
        const auto found = std::ranges::find(carried, index++, &CarriedBookmark::index);
        if (found == carried.end()) return false;
        bookmark.parcel = found->parcel;
        bookmark.parcel_depth = found->parcel_depth;
        return true;
    });

    std::optional<Activity> activity = read_section<Activity>(saved, activity_tag);
    if (!activity) return begin_play(std::move(character), world);
    const SavedHand hand = read_section<SavedHand>(saved, hand_tag).value_or(SavedHand());
    return {std::move(character), std::move(*activity), hand.with_blocks([&](const Path& path) {
                return path.empty() ? world::NodeRef() : world.reach(path);
            }),
            read_section<DayClock>(saved, clock_tag),
            std::string(section_bytes(saved, life_tag).value_or(""))};
}

void expect_sound(const changes::SaveState& saved, const content::Catalog& catalog) {
    if (saved.player) expect_sound(*saved.player, catalog);
    expect_sound_section<SavedBody>(saved, body_tag);
    expect_sound_section<Activity>(saved, activity_tag);
    expect_sound_section<SavedHand>(saved, hand_tag);
    expect_sound_section<CarriedBookmarks>(saved, carried_tag);
    expect_sound_section<DayClock>(saved, clock_tag);
    expect_sound_section<Ups>(saved, ups_tag);
    const std::optional<std::string_view> life = section_bytes(saved, life_tag);
    if (!life || !saved.player) return;
    // Its places need only be nodes, and no world.
    world::NodeRef eye_chunk = world::Node::make_root();
    for (const Step step : saved.player->pose.chunk) eye_chunk = eye_chunk->child(step);
    try {
        decode_life(*life, *eye_chunk, catalog);
    } catch (const Error& error) {
        fail("the section ", quote(life_tag), " is damaged: ", error.what());
    }
}

void expect_known_sections(const changes::SaveState& saved, const std::filesystem::path& file) {
    for (const changes::Section& section : saved.sections) {
        if (std::ranges::count(known_tags, section.tag) == 0) {
            fail(file.string(), " has the section ", quote(section.tag),
                 ", which only a newer Inward knows");
        }
    }
}

void renumber_parcels(changes::SaveState& saved, const std::function<Parcel(Parcel)>& number_for) {
    saved.parcels = number_for(saved.parcels);
    if (!saved.player) return;
    for (changes::SavedStack& stack : saved.player->inventory) {
        if (const Parcel parcel = changes::parcel_named_in(stack.item); parcel != 0)
            stack.item =
                concat(stack.item.substr(0, stack.item.find('@')), '@', number_for(parcel));
    }
    auto carried = read_section<CarriedBookmarks>(saved, carried_tag).value_or(CarriedBookmarks());
    for (CarriedBookmark& bookmark : carried) bookmark.parcel = number_for(bookmark.parcel);
    write_section(saved, carried_tag, carried);
}

}  // namespace inward::sim
