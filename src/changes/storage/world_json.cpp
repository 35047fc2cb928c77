#include "world_json.hpp"

#include <limits>

#include <nlohmann/json.hpp>

#include "inward/changes/storage/save_file.hpp"
#include "inward/core/text.hpp"

namespace inward::changes {
namespace {

using Json = nlohmann::ordered_json;

Json pose_json(const SavedPose& pose) {
    return {{"chunk", format_path(pose.chunk)},
            {"eye", {pose.eye.x, pose.eye.y, pose.eye.z}},
            {"size", pose.size},
            {"yaw", pose.yaw},
            {"pitch", pose.pitch}};
}

Json player_json(const SavedPlayer& player) {
    Json inventory = Json::array();
    for (const auto& [slot, item, count] : player.inventory)
        inventory.push_back({{"slot", slot}, {"item", item}, {"count", count}});
    Json waypoints = Json::array();
    for (const auto& [name, pose] : player.waypoints)
        waypoints.push_back({{"name", name}, {"pose", pose_json(pose)}});
    return {{"pose", pose_json(player.pose)},
            {"velocity", {player.velocity.x, player.velocity.y, player.velocity.z}},
            {"flying", player.flying},
            {"cushioned", player.cushioned},
            {"survival", player.survival},
            {"health", player.health},
            {"hunger", player.hunger},
            {"oxygen", player.oxygen},
            {"effort", player.effort},
            {"slot", player.slot},
            {"inventory", inventory},
            {"waypoints", waypoints},
            {"followed", player.followed},
            {"way_back", player.way_back ? pose_json(*player.way_back) : Json()},
            {"journal", player.journal}};
}

const Json& member(const Json& object, std::string_view key) {
    if (!object.is_object() || !object.contains(key)) fail(quote(key), " is missing");
    return object.at(key);
}

template <class T>
T field(const Json& object, const std::string& key) {
    const Json& value = member(object, key);
    if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
        using Limits = std::numeric_limits<T>;
        if (!value.is_number_integer() || value < std::int64_t{Limits::min()} ||
            value > std::int64_t{Limits::max()}) {
            fail(quote(key), " is not a whole number from ", +Limits::min(), " to ",
                 +Limits::max());
        }
    }
    try {
        return value.get<T>();
    } catch (const Json::exception&) {
        fail(quote(key), " holds the wrong kind of value");
    }
}

std::string bytes_field(const Json& object, const std::string& key) {
    const std::optional<std::string> bytes = parse_hex_bytes(field<std::string>(object, key));
    if (!bytes) fail(quote(key), " is not pairs of hex digits");
    return *bytes;
}

Vec3 point_field(const Json& object, const std::string& key) {
    const auto xyz = field<std::array<double, 3>>(object, key);
    return {xyz[0], xyz[1], xyz[2]};
}

SavedPose read_pose(const Json& json) {
    return {parse_path(field<std::string>(json, "chunk")), point_field(json, "eye"),
            field<std::int32_t>(json, "size"), field<double>(json, "yaw"),
            field<double>(json, "pitch")};
}

SavedPlayer read_player(const Json& json) {
    SavedPlayer player;
    player.pose = read_pose(member(json, "pose"));
    player.velocity = point_field(json, "velocity");
    player.flying = field<bool>(json, "flying");
    player.cushioned = field<bool>(json, "cushioned");
    player.survival = field<bool>(json, "survival");
    player.health = field<std::int32_t>(json, "health");
    player.hunger = field<std::int32_t>(json, "hunger");
    player.oxygen = field<std::int32_t>(json, "oxygen");
    player.effort = field<std::int32_t>(json, "effort");
    player.slot = field<std::uint8_t>(json, "slot");
    for (const Json& stack : member(json, "inventory")) {
        player.inventory.push_back({field<std::uint8_t>(stack, "slot"),
                                    field<std::string>(stack, "item"),
                                    field<std::uint8_t>(stack, "count")});
    }
    for (const Json& waypoint : member(json, "waypoints")) {
        player.waypoints.push_back(
            {field<std::string>(waypoint, "name"), read_pose(member(waypoint, "pose"))});
    }
    player.followed = field<std::string>(json, "followed");
    if (!member(json, "way_back").is_null()) player.way_back = read_pose(member(json, "way_back"));
    player.journal = field<std::vector<std::string>>(json, "journal");
    return player;
}

/// `known` is what was read from `given`, written again. A key that it lacks was not read.
void expect_all_read(const Json& given, const Json& known) {
    if (!given.is_structured()) return;
    for (const auto& entry : given.items()) {
        const Json::json_pointer place = Json::json_pointer() / entry.key();
        if (!known.contains(place)) fail("unknown key ", quote(entry.key()));
        expect_all_read(entry.value(), known.at(place));
    }
}

Json algorithms_json(const content::AlgorithmVersions& algorithms) {
    Json json = Json::object();
    for (const auto& [name, version] : algorithms) json[name] = version;
    return json;
}

content::AlgorithmVersions read_algorithms(const Json& owner) {
    content::AlgorithmVersions algorithms;
    const Json& json = member(owner, "algorithms");
    for (const auto& entry : json.items())
        algorithms.push_back({entry.key(), field<std::int32_t>(json, entry.key())});
    return algorithms;
}

Hash read_list_name(const Json& owner) {
    const std::optional<Hash> name = parse_hash(field<std::string>(owner, "packs"));
    if (!name) fail("'packs' is not 32 hex digits");
    return *name;
}

Json world_json(const WorldFacts& facts, const SaveState& state) {
    Json imports = Json::array();
    for (const auto& [packs, algorithms] : facts.imports)
        imports.push_back({{"packs", to_hex(packs)}, {"algorithms", algorithms_json(algorithms)}});
    Json sections = Json::object();
    for (const auto& [tag, bytes] : state.sections) sections[tag] = to_hex_bytes(bytes);
    // The seed is text, since many readers of JSON round numbers of 64 bits.
    return {{"format", save_format_version},
            {"title", state.title},
            {"created", state.cover.created},
            {"played", state.cover.played},
            {"picture", to_hex_bytes(state.cover.picture)},
            {"seed", std::to_string(static_cast<std::int64_t>(facts.seed))},
            {"world", facts.world},
            {"packs", to_hex(facts.packs)},
            {"algorithms", algorithms_json(facts.algorithms)},
            {"types", facts.types},
            {"first_release", facts.first_release},
            {"imports", imports},
            {"edited", state.edited},
            {"parcels", state.parcels},
            {"player", state.player ? player_json(*state.player) : Json()},
            {"sections", sections}};
}

}  // namespace

std::string format_world_json(const WorldFacts& facts, const SaveState& state) {
    return world_json(facts, state).dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

void parse_world_json(std::string_view text, WorldFacts& facts, SaveState& state) {
    Json json;
    try {
        // Copying a value recurses, so the depth is limited.
        json = Json::parse(text, [](int depth, Json::parse_event_t, const Json&) {
            if (depth > 8) fail("it is nested too deeply");
            return true;
        });
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        fail(message.substr(message.find("] ") + 2));
    }
    const auto format = field<std::uint32_t>(json, "format");
    if (format < 1 || format > save_format_version) {
        fail("it has save format ", format, ", and this Inward packs up to format ",
             save_format_version);
    }
    const std::optional<std::int64_t> seed = parse_integer(field<std::string>(json, "seed"));
    if (!seed) fail("'seed' is not a whole number of 64 bits");
    facts = {WorldSeed{*seed},
             field<std::string>(json, "world"),
             read_list_name(json),
             read_algorithms(json),
             field<std::vector<std::string>>(json, "types"),
             !json.contains("first_release") || field<bool>(json, "first_release")};
    for (const Json& set : json.value("imports", Json::array()))
        facts.imports.push_back({read_list_name(set), read_algorithms(set)});

    state.title = field<std::string>(json, "title");
    state.cover = {field<std::int64_t>(json, "created"), field<std::int64_t>(json, "played"),
                   bytes_field(json, "picture")};
    state.edited = field<bool>(json, "edited");
    state.parcels = field<Parcel>(json, "parcels");
    if (!member(json, "player").is_null()) state.player = read_player(member(json, "player"));
    const Json sections = json.value("sections", Json::object());
    for (const auto& entry : sections.items())
        state.sections.push_back({entry.key(), bytes_field(sections, entry.key())});
    expect_all_read(json, world_json(facts, state));
}

}  // namespace inward::changes
