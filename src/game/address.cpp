#include "inward/game/address.hpp"

#include <iomanip>

#include "inward/core/text.hpp"
#include "inward/game/edition.hpp"
#include "inward/sim/character.hpp"

namespace inward::game {
namespace {

std::vector<double> numbers_in(std::string_view text, std::size_t count) {
    std::vector<double> numbers;
    for (const std::string_view part : split(text, ',')) {
        if (const std::optional<double> number = parse_finite(trim(part)))
            numbers.push_back(*number);
    }
    if (numbers.size() != count || split(text, ',').size() != count)
        fail("bad address: expected ", count, " numbers, not ", quote(text));
    return numbers;
}

std::vector<std::string> edition_in(std::string_view text) {
    std::vector<std::string> words;
    for (const std::string_view word : split(text, '+')) {
        if (!is_edition_word(words.emplace_back(lower_case(word))))
            fail("bad address: ", quote(word),
                 " is not an edition of a pack, such as inward-3fa2c1");
    }
    return words;
}

}  // namespace

std::string format_address(const Address& address) {
    const changes::SavedPose& pose = address.pose;
    Path path = pose.chunk;
    path.emplace_back(cell_at(pose.eye));
    // Rounded down, so that it stays in its block.
    const Vec3 eye = glm::floor(glm::fract(pose.eye) * 1e4 + 1e-7) / 1e4;
    const Vec3 shown = glm::min(eye, 0.9999);
    return concat(address.world, '/', static_cast<std::int64_t>(address.seed), '/',
                  format_path(path), '/', shown.x, ',', shown.y, ',', shown.z, '/', pose.size, '/',
                  std::setprecision(5), pose.yaw, ',', pose.pitch,
                  pose.up == top_face ? "" : concat(',', face_name(pose.up)),
                  address.edition.empty() ? "" : "/", join(address.edition, "+"));
}

std::string address_of(const changes::SavedPose& pose, const Ground& ground) {
    return format_address({ground.facts.world, ground.facts.seed, pose, ground.edition});
}

Address parse_address(std::string_view text) {
    const std::vector<std::string_view> parts = split(trim(text), '/');
    if (parts.size() != 6 && parts.size() != 7)
        fail("bad address ", quote(text),
             ": expected WORLD/SEED/PATH/X,Y,Z/SIZE/YAW,PITCH/EDITION");
    const std::optional<std::int64_t> seed = parse_integer(parts[1]);
    if (!seed) fail("bad address: the seed ", quote(parts[1]), " is not a whole number");
    Path path = parse_path(parts[2]);
    const std::vector<double> eye = numbers_in(parts[3], 3);
    const std::int64_t size = parse_integer(parts[4]).value_or(sim::size_per_level);
    const std::size_t last_comma = parts[5].rfind(',');
    const std::optional<int> up = parse_face(trim(parts[5].substr(last_comma + 1)));
    const std::vector<double> look = numbers_in(up ? parts[5].substr(0, last_comma) : parts[5], 2);
    if (path.empty()) fail("bad address: the eye must be inside the root");

    const Vec3 block(path.back().xyz());
    path.pop_back();
    const changes::SavedPose pose{std::move(path),
                                  block + Vec3(eye[0], eye[1], eye[2]),
                                  static_cast<int>(size % sim::size_per_level),
                                  look[0],
                                  look[1],
                                  static_cast<std::uint8_t>(up.value_or(top_face))};
    if (pose.size != size || !sim::is_sound(pose))
        fail("bad address: its place, size or look is out of range");
    return {lower_case(parts[0]), WorldSeed{*seed}, pose,
            parts.size() > 6 ? edition_in(parts[6]) : std::vector<std::string>()};
}

void expect_edition(const Address& address, const Ground& ground) {
    std::vector<std::string> needed = address.edition;
    if (needed.empty()) {
        if (ground.facts.first_release) return;
        // It does not say which other packs it had, so only the built-in one can be compared.
        needed.emplace_back(first_release_edition);
        std::ranges::copy_if(ground.edition, std::back_inserter(needed),
                             [](const std::string& word) {
                                 return word.find('-') != std::string::npos &&
                                        subject_of(word) != subject_of(first_release_edition);
                             });
    }
    const std::vector<std::string> differences = edition_differences(needed, ground.edition);
    if (!differences.empty())
        fail("that address would lead somewhere else here: ", join(differences, ", and "),
             "; it needs a new world with just its packs (--pack), and the address as the seed");
}

}  // namespace inward::game
