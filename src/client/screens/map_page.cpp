#include "map_page.hpp"

#include "inward/client/ui/widgets.hpp"
#include "inward/core/text.hpp"

namespace inward::client {
namespace {

/// Of the picture's width, for each press of an arrow.
constexpr double key_step = 1.0 / 72;

/// In points. A choice that is this near a mark is the mark.
constexpr float snapping_distance = 8;

generation::PlanetMap map_of(world::World& world, world::Node& planet) {
    return {world.generator().terrain(), world.generator().realm_in(*world.identify(planet).site)};
}

void paint_pointer(const Painter& paint, glm::vec2 at, glm::vec2 tip, Ink ink) {
    const glm::vec2 side(-tip.y, tip.x);
    for (const auto& [size, colour] : {std::pair(1.45F, look::night), std::pair(1.0F, ink)}) {
        const std::array corners{at + tip * (10 * size), at + (side - tip) * (6 * size),
                                 at - (side + tip) * (6 * size)};
        paint.polygon(corners, colour);
    }
}

void paint_dot(const Painter& paint, glm::vec2 at, Ink ink) {
    paint.fill({at.x - 6, at.y - 6, 12, 12}, look::night, 6);
    paint.fill({at.x - 4, at.y - 4, 8, 8}, ink, 4);
}

}  // namespace

MapPage::MapPage(const PlayContext& context, const world::NodeRef& planet)
    : context_(context),
      title_(capitalised(context.game.catalog().title(context.game.world().block(*planet).type))),
      map_(map_of(context.game.world(), *planet)),
      texture_({map_.image.width, map_.image.height}, GL_RGBA8, GL_LINEAR,
               map_.image.texels.data()) {
    world::World& world = context.game.world();
    for (const auto& [name, pose] : context.game.character().waypoints.all()) {
        const std::optional<sim::Coordinates> there = sim::coordinates_on(world, *planet, pose.eye);
        if (there && !pose.carried()) waypoints_.push_back({name, *there});
    }
    const sim::Pose start = context.game.simulation().start();
    if (const std::optional<sim::Coordinates> there =
            sim::coordinates_on(world, *planet, start.eye))
        waypoints_.push_back({"Start", *there});
    player_ = sim::coordinates_on(world, *planet, context.game.player().eye);
    if (!player_) return;

    // A step that is long enough to show, in the planet's own chunk.
    sim::Body scout = context.game.player();
    scout.size = 0;
    while (scout.eye.chunk != planet) scout.resize(sim::size_per_level);
    scout.pitch = 0;
    const sim::Coordinates ahead =
        sim::coordinates_on(world, *planet, {planet, scout.eye.offset + scout.look() * 0.01})
            .value();
    glm::dvec2 way = map_.place_of(ahead) - map_.place_of(*player_);
    way = glm::dvec2(std::remainder(way.x, 1.0) * map_.image.width, way.y * map_.image.height);
    if (way != glm::dvec2(0)) heading_ = glm::normalize(way);
}

void MapPage::compose(Gui& gui, Rect rect, Rect side) {
    const Rect foot = rect.cut_bottom(28);
    const glm::vec2 pixels(map_.image.width, map_.image.height);
    const glm::vec2 size = pixels * std::min(rect.width / pixels.x, rect.height / pixels.y);
    const Rect picture{rect.centre().x - size.x / 2, rect.y, size.x, size.y};
    gui.paint.image(texture_.id(),
                    {picture.low(),
                     {picture.high().x, picture.y},
                     picture.high(),
                     {picture.x, picture.high().y}},
                    {0, 0, 1, 1}, 0xffffffff);
    choose_spot(gui, picture);
    paint_marks(gui.paint, picture);
    gui.paint.text(foot,
                   player_ ? concat(title_, ". You are at ", sim::format_coordinates(*player_), '.')
                           : concat(title_, ". It is the nearest to you."),
                   look::faint, Type::small);

    const bool pressed =
        button(gui, side.cut_top(look::row), "Land there", {true, chosen_.has_value(), 'l'});
    gui.paint.text(side.cut_top(24),
                   chosen_ ? sim::format_coordinates(*chosen_) : "Click a place on the map.",
                   look::faint, Type::small, Align::centre);
    if (!pressed || !chosen_) return;
    context_.run(concat("land ", chosen_->latitude, ' ', chosen_->longitude));
    gui.close_all();
}

void MapPage::choose_spot(Gui& gui, Rect picture) {
    const Touch touch = gui.part(picture);
    std::optional<glm::dvec2> place;
    if (touch.hovered && (touch.held || touch.pressed) && !gui.by_keyboard())
        place = (gui.pointer() - picture.low()) / (picture.high() - picture.low());
    if (touch.focused && gui.by_keyboard()) {
        gui.paint.outline(picture, look::accent);
        for (const auto& [key, way] : {std::pair(Key::left, glm::dvec2(-1, 0)),
                                       {Key::right, {1, 0}},
                                       {Key::up, {0, -2}},
                                       {Key::down, {0, 2}}}) {
            if (gui.take(key))
                place = map_.place_of(
                            chosen_.value_or(player_.value_or(map_.coordinates_at({0.5, 0.5})))) +
                        way * key_step;
        }
    }
    if (!place) return;
    chosen_ = map_.coordinates_at(glm::clamp(*place, 0.0, 1.0));
    const glm::vec2 point = point_of(*chosen_, picture);
    for (const Mark& mark : waypoints_) {
        if (glm::distance(point_of(mark.coordinates, picture), point) < snapping_distance)
            chosen_ = mark.coordinates;
    }
}

glm::vec2 MapPage::point_of(sim::Coordinates coordinates, Rect picture) const {
    return glm::mix(picture.low(), picture.high(), glm::vec2(map_.place_of(coordinates)));
}

void MapPage::paint_marks(const Painter& paint, Rect picture) const {
    for (const auto& [name, coordinates] : waypoints_) {
        const glm::vec2 at = point_of(coordinates, picture);
        paint_dot(paint, at, look::accent);
        paint.tag(at + glm::vec2(0, 9), {0.5F, 0}, name, look::accent, Type::small);
    }
    if (player_) paint_pointer(paint, point_of(*player_, picture), heading_, look::text);
    if (!chosen_) return;
    paint.arc(point_of(*chosen_, picture), 9, 1, look::night, 5);
    paint.arc(point_of(*chosen_, picture), 9, 1, look::text, 2);
}

}  // namespace inward::client
