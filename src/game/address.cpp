#include "inward/game/address.hpp"

#include <iomanip>

#include "inward/core/text.hpp"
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
                  std::setprecision(5), pose.yaw, ',', pose.pitch);
}

Address parse_address(std::string_view text) {
    const std::vector<std::string_view> parts = split(trim(text), '/');
    if (parts.size() != 6)
        fail("bad address ", quote(text), ": expected WORLD/SEED/PATH/X,Y,Z/SIZE/YAW,PITCH");
    const std::optional<std::int64_t> seed = parse_integer(parts[1]);
    if (!seed) fail("bad address: the seed ", quote(parts[1]), " is not a whole number");
    Path path = parse_path(parts[2]);
    const std::vector<double> eye = numbers_in(parts[3], 3);
    const std::int64_t size = parse_integer(parts[4]).value_or(sim::size_per_level);
    const std::vector<double> look = numbers_in(parts[5], 2);
    if (path.empty()) fail("bad address: the eye must be inside the root");

    const Vec3 block(path.back().xyz());
    path.pop_back();
    const changes::SavedPose pose{std::move(path), block + Vec3(eye[0], eye[1], eye[2]),
                                  static_cast<int>(size % sim::size_per_level), look[0], look[1]};
    if (pose.size != size || !sim::is_sound(pose))
        fail("bad address: its place, size or look is out of range");
    return {lower_case(parts[0]), WorldSeed{*seed}, pose};
}

}  // namespace inward::game
