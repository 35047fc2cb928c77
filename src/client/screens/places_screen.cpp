#include "inward/client/screens/screens.hpp"
#include "inward/client/ui/dialogs.hpp"
#include "inward/client/ui/icons.hpp"
#include "inward/client/ui/widgets.hpp"
#include "inward/core/text.hpp"
#include "inward/game/address.hpp"
#include "inward/game/builds.hpp"
#include "inward/game/commands/console.hpp"
#include "inward/sim/whereabouts.hpp"
#include "map_page.hpp"
#include "new_file.hpp"

namespace inward::client {
namespace {

class PlacesScreen {
public:
    explicit PlacesScreen(const PlayContext& context) : context_(context) {}

    void operator()(Gui& gui) {
        constexpr auto tabs =
            std::to_array<std::string_view>({"waypoints", "builds", "address", "map"});
        Rect inside = panel(gui, 1000, 560, "Places");
        choice(gui, {inside.high().x - 560, inside.y - 52, 560, 38}, tabs, tab_);
        Rect side = inside.cut_right(210, 20);
        if (tab_ == 0) compose_waypoints(gui, inside, side);
        if (tab_ == 1) compose_builds(gui, inside, side);
        if (tab_ == 2) compose_address(gui, inside, side);
        if (tab_ == 3) compose_map(gui, inside, side);
        const Rect last = side.cut_bottom(look::row);
        if (button(gui, side.cut_bottom(look::row), "Back to where I was",
                   {.enabled = context_.game.character().way_back.has_value()})) {
            run_and_play(gui, "back");
        }
        if (button(gui, last, "Close") || gui.take(context_.ui.settings.keys[Control::places]))
            gui.close();
    }

private:
    void run_and_play(Gui& gui, const std::string& line) const {
        context_.run(line);
        gui.close_all();
    }

    std::string address_of(const changes::SavedPose& pose) const {
        return game::address_of(pose, *context_.game.ground());
    }

    void copy_address(const changes::SavedPose& pose) const {
        write_clipboard(address_of(pose));
        context_.ui.messages.say("The address is copied. It holds none of your edits.");
    }

    void paint_depth(const Painter& paint, Rect& row, Depth depth) const {
        paint.text(row.cut_right(220),
                   concat("depth ", depth, " · ",
                          sim::scale_label(depth - context_.game.simulation().start_depth())),
                   look::faint, Type::small, Align::right);
    }

    void compose_waypoints(Gui& gui, Rect rect, Rect side) {
        const sim::Waypoints& waypoints = context_.game.character().waypoints;
        const bool any = !waypoints.all().empty();
        if (!any) gui.paint.text(rect, "No waypoints yet.", look::faint, Type::body, Align::centre);
        const auto paint_row = [&](int index, Rect row) {
            const auto& [name, pose] = waypoints.all()[index];
            row = row.inset(14, 0);
            if (pose.carried()) {
                gui.paint.text(row.cut_right(220), "in a carried block", look::faint, Type::small,
                               Align::right);
            } else {
                paint_depth(gui.paint, row, pose.depth());
            }
            gui.paint.text(row, name, name == waypoints.followed() ? look::accent : look::text);
        };
        const bool chosen =
            any && waypoint_list_.compose_list(gui, rect, static_cast<int>(waypoints.all().size()),
                                               paint_row);
        const std::string name = any ? waypoints.all()[waypoint_list_.chosen].name : "";
        const bool followed = any && name == waypoints.followed();
        if (button(gui, side.cut_top(look::row), followed ? "Stop following" : "Follow",
                   {true, any, 'f'}) ||
            chosen) {
            run_and_play(
                gui, followed ? "waypoint stop" : "waypoint follow " + game::as_last_word(name));
        }
        if (button(gui, side.cut_top(look::row), "Go there now", {false, any, 'g'}))
            run_and_play(gui, "waypoint go " + game::as_last_word(name));
        if (button(gui, side.cut_top(look::row), "Copy its address", {false, any, 'c'}))
            copy_address(sim::to_saved(
                context_.game.character().place_of(waypoints[name].pose, quote(name))));
        if (button(gui, side.cut_top(look::row), "Film the flight…", {false, any, 'i'}))
            gui.open(film_question(gui, name));
        if (button(gui, side.cut_top(look::row, 24), "Remove", {false, any, 'r'})) {
            gui.open(question("Remove this waypoint?", concat("“", name, "” will be forgotten."),
                              {{"Remove", [this, name] {
                                    context_.run("waypoint remove " + game::as_last_word(name));
                                }}}));
        }
        if (button(gui, side.cut_top(look::row), "New waypoint here", {.letter = 'n'}))
            gui.open(new_waypoint_prompt(context_));
    }

    const Portrait& picture_of(int index, const game::Build& build) {
        std::shared_ptr<Portrait>& picture = build_pictures_[index];
        world::World& world = context_.game.world();
        if (!picture)
            picture = std::make_shared<Portrait>(
                game::portrait_of(game::likeness_of(world, world.branch(*world.reach(build.chunk)),
                                                    game::Shown::edits),
                                  world.catalog()));
        return *picture;
    }

    Gui::Screen film_question(Gui& gui, const std::string& waypoint) const {
        const auto answer = [&](const char* ending, const char* label, const char* size) {
            return Answer{label, [=, &context = context_, &gui] {
                              const std::string file = new_file_in(
                                  context.ui.resources.home() / "pictures", "flight", ending);
                              context.run(concat("film ", size, " \"", file, "\" ",
                                                 game::as_last_word(waypoint)));
                              context.ui.messages.say("The film is in " + file);
                              gui.close_all();
                          }};
        };
        return question(
            "Film a flight there?",
            "You fly from here to the waypoint. Each frame is drawn in full, which takes a while.",
            {answer(".mp4", "MP4, 720p", "1280x720"), answer(".webp", "WebP, 360p", "640x360"),
             answer(".gif", "GIF, 270p", "480x270")});
    }

    void export_world() const {
        const changes::SaveFile* const save = context_.game.changes().save();
        if (save == nullptr || context_.game.saving().has_unsaved_work())
            fail("save first, so that your friend gets all of it");
        const std::string file = new_file_in(context_.ui.resources.export_folder(),
                                             save->path().stem().string(), ".inward");
        context_.run(
            concat("world export \"", save->path().string(), "\" ", game::as_last_word(file)));
        context_.ui.messages.say("Send your friend " + file);
    }

    void compose_builds(Gui& gui, Rect rect, Rect side) {
        if (!builds_) builds_ = game::find_builds(context_.game.changes());
        const std::vector<game::Build>& listed = builds_->listed;
        const bool any = !listed.empty();
        if (!any)
            gui.paint.text(rect, "Nothing built yet.", look::faint, Type::body, Align::centre);
        if (builds_->more)
            gui.paint.text(rect.cut_bottom(20), "Deeper builds are not listed.", look::faint,
                           Type::small);
        const auto paint_row = [&](int index, Rect row) {
            const game::Build& build = listed[index];
            row = row.inset(8, 0);
            picture_of(index, build).paint(gui.paint, row.cut_left(row.height).inset(2));
            paint_depth(gui.paint, row, static_cast<Depth>(build.chunk.size()) + 1);
            gui.paint.text(row, concat(build.title(context_.game.catalog()), ", ",
                                       counted(build.edits, "edit")));
        };
        const bool chosen =
            any && build_list_.compose_list(gui, rect, static_cast<int>(listed.size()), paint_row);
        if (button(gui, side.cut_top(look::row), "Go there now", {true, any, 'g'}) || chosen)
            run_and_play(
                gui, "visit " + address_of(listed[build_list_.chosen].view(context_.game.world())));
        if (button(gui, side.cut_top(look::row), "Copy its address", {false, any, 'c'}))
            copy_address(listed[build_list_.chosen].view(context_.game.world()));
    }

    void compose_address(Gui& gui, Rect rect, Rect side) {
        constexpr std::size_t most_shown = 200;
        if (own_address_.empty()) own_address_ = address_of(sim::to_saved(context_.game.player()));
        side.cut_top(30);
        gui.paint.text(rect.cut_top(30),
                       "A friend with this address stands here, but sees none of your edits.",
                       look::faint, Type::small);
        const Rect own = rect.cut_top(look::row, 40);
        gui.paint.fill(own, look::well);
        gui.paint.text(own.inset(12, 0), std::string_view(own_address_).substr(0, most_shown));
        if (button(gui, side.cut_top(look::row, 78), "Copy", {.primary = true}))
            copy_address(sim::to_saved(context_.game.player()));

        gui.paint.text(rect.cut_top(30),
                       "One from another seed goes into a new world's seed instead.", look::faint,
                       Type::small);
        const bool typed =
            field(gui, rect.cut_top(look::row), pasted_, "Paste an address with Ctrl+V");
        const std::string address(trim(pasted_.text()));
        if (button(gui, side.cut_top(look::row), "Go there now", {.enabled = !address.empty()}) ||
            typed) {
            // For a better message than the usage of `visit`.
            game::parse_address(address);
            run_and_play(gui, "visit " + address);
        }
        rect.cut_top(24);
        side.cut_top(62);
        rect.cut_top(30);
        gui.paint.text(rect.cut_top(look::row),
                       "To show a friend what you have built, send them the world.", look::faint,
                       Type::small);
        if (button(gui, side.cut_top(look::row), "Export this world")) export_world();
    }

    void compose_map(Gui& gui, Rect rect, Rect side) {
        if (!map_) {
            // Whatever fails is not tried again in every frame.
            map_.emplace();
            if (world::NodeRef planet = context_.game.simulation().nearest_planet())
                map_ = std::make_shared<MapPage>(context_, std::move(planet));
        }
        if (*map_) return (*map_)->compose(gui, rect, side);
        gui.paint.text(rect, "There is no planet near.", look::faint, Type::body, Align::centre);
    }

    const PlayContext& context_;
    /// Null if there is no planet.
    std::optional<std::shared_ptr<MapPage>> map_;
    int tab_ = 0;
    Grid waypoint_list_{47};
    Grid build_list_{68};
    std::map<int, std::shared_ptr<Portrait>> build_pictures_;
    std::optional<game::Builds> builds_;
    std::string own_address_;
    TextLine pasted_;
};

}  // namespace

Gui::Screen places_screen(const PlayContext& context) {
    return PlacesScreen(context);
}

Gui::Screen new_waypoint_prompt(const PlayContext& context) {
    const auto taken = [&context](const std::string& name) {
        return std::ranges::any_of(
            context.game.character().waypoints.all(),
            [&](const sim::Waypoint& known) { return equal_ignoring_case(known.name, name); });
    };
    int number = 1;
    while (taken(concat("Place ", number))) ++number;
    return prompt("Name this place", concat("Place ", number), "Set waypoint",
                  [&context, taken](const std::string& name) {
                      if (taken(name)) fail("there is a waypoint of that name already");
                      context.run("waypoint set " + game::as_last_word(name));
                      context.ui.messages.say("Waypoint set: " + name);
                  });
}

}  // namespace inward::client
