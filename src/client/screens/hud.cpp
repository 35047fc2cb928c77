#include "inward/client/screens/hud.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "inward/client/studio/studio.hpp"
#include "inward/client/ui/icons.hpp"
#include "inward/core/text.hpp"
#include "inward/sim/life/life.hpp"
#include "inward/sim/whereabouts.hpp"
#include "marker.hpp"

namespace inward::client {
namespace {

constexpr float margin = 14;

void paint_edges(const Painter& paint, Ink ink, double strength, float share) {
    if (strength < 0.01) return;
    const Ink full = look::faded(ink, strength);
    const Ink none = look::faded(ink, 0);
    const Rect screen = paint.screen();
    paint.gradient(Rect(screen).cut_left(screen.width * share), {full, none, none, full});
    paint.gradient(Rect(screen).cut_right(screen.width * share), {none, full, full, none});
    paint.gradient(Rect(screen).cut_top(screen.height * share), {full, full, none, none});
    paint.gradient(Rect(screen).cut_bottom(screen.height * share), {none, none, full, full});
}

void paint_crosshair(const Painter& paint, double progress) {
    const glm::vec2 centre = paint.screen().centre();
    for (const auto& [width, ink] :
         {std::pair(4.0F, Ink{0x0000005a}), std::pair(2.0F, look::text)}) {
        paint.fill(Rect::around(centre, 14 + width, width), ink, 0);
        paint.fill(Rect::around(centre, width, 14 + width), ink, 0);
    }
    if (progress == 0) return;
    paint.arc(centre, 20, 1, look::tag, 7);
    paint.arc(centre, 20, progress, look::accent, 4);
}

/// Ten signs, each for two points.
void paint_meter(const Painter& paint, Rect rect, std::span<const std::string> sign,
                 std::uint32_t rgb, int points) {
    const content::Colour spent = content::colour_from_srgb(0x3c4460);
    paint.fill(rect, look::tag);
    for (int at = 0; at < 10; ++at) {
        const Rect place = rect.inset(8, 5).column(at, 10, 3);
        const int left = points - 2 * at;
        if (left < 2) paint_pixels(paint, place, sign, spent, spent);
        if (left > 0) {
            paint_pixels(paint, place, sign, content::colour_from_srgb(rgb),
                         content::colour_from_srgb(0xe8e0cc), left == 1 ? 5 : sign.size());
        }
    }
}

void paint_vitals(const Painter& paint, Rect hotbar, const sim::Vitals& vitals) {
    using Sign = std::array<std::string, 9>;
    static const Sign heart{".oo...oo.", "o++o.oooo", "o+ooooooo", "oooooooo-", ".oooooo-.",
                            "..oooo-..", "...oo-...", "....-....", "........."};
    static const Sign drumstick{"....ooo..", "...o++oo.", "..o+ooooo", "..oooooo-", "..ooooo--",
                                "..hooo--.", "hhh.--...", "hh.......", ".h......."};
    static const Sign bubble{"..ooooo..", ".o-----o.", "o-hh----o", "o-h-----o", "o-------o",
                             "o-------o", "o-------o", ".o-----o.", "..ooooo.."};
    Rect row{hotbar.x, hotbar.y - 32, hotbar.width, 28};
    paint_meter(paint, row.cut_left(223), heart, 0xe83c48, vitals.health);
    row = row.cut_right(223);
    paint_meter(paint, row, drumstick, 0xd08838, vitals.hunger);
    row.y -= 32;
    if (vitals.oxygen < sim::Vitals::full_oxygen) {
        paint_meter(paint, row, bubble, 0x78c8ff,
                    (vitals.oxygen * sim::Vitals::full + sim::Vitals::full_oxygen - 1) /
                        sim::Vitals::full_oxygen);
    }
}

void paint_hotbar(const Painter& paint, const PlayContext& context) {
    const sim::Character& character = context.game.character();
    const Icons icons = context.icons();
    const Rect bar =
        Rect::around({paint.screen().centre().x, paint.screen().height - margin - look::slot / 2},
                     look::slot * sim::hotbar_slots, look::slot);
    paint.fill(bar, look::tag, 10);
    for (int slot = 0; slot < sim::hotbar_slots; ++slot) {
        const Rect place = bar.column(slot, sim::hotbar_slots, 0);
        content::Stack stack = character.inventory[slot];
        if (!character.survives()) stack.count = std::min(stack.count, 1);
        paint.fill(place.inset(3), 0xffffff14);
        icons.stack(paint, place, stack);
        if (slot == character.inventory.selected()) paint.outline(place, look::accent, 2.5F, 10);
    }
    if (character.survives()) paint_vitals(paint, bar, character.vitals);
    if (const content::Item held = character.inventory.held().item) {
        paint.tag({bar.high().x + 8, bar.centre().y}, {0, 0.5F}, icons.label(held), look::text,
                  Type::small);
    }
    const sim::Builder& builder = context.game.simulation().builder();
    std::vector<std::string> notes;
    if (builder.fine())
        notes.push_back(concat("Building finer (", context.ui.key_for(Control::fine), ")"));
    if (builder.has_corner())
        notes.push_back(concat(context.ui.key_for(Control::box), " at the far corner fills"));
    if (const std::optional<sim::Extent> box = context.studio.selection()) {
        const bool whole = context.studio.has_both_corners();
        notes.push_back(concat(box->size().x, " × ", box->size().y, " × ", box->size().z, " · ",
                               context.ui.key_for(whole ? Control::studio : Control::select),
                               whole ? " has the tools" : " sets the far corner"));
    }
    if (const content::Item held = character.inventory.held().item; held.parcel != 0) {
        notes.push_back(context.ui.key_for(Control::turn_part) + " turns it");
        const Int3 size = context.studio.size_of(held);
        if (!character.survives())
            notes.push_back(concat(size.x, " × ", size.y, " × ", size.z, " · ",
                                   context.ui.key_for(Control::scale_part), " scales it"));
    }
    if (!notes.empty())
        paint.tag({bar.x - 8, bar.centre().y}, {1, 0.5F}, join(notes, "\n"), look::accent,
                  Type::small);
}

void paint_whereabouts(const Painter& paint, game::Game& game) {
    const sim::Player& player = game.player();
    const Rect crumbs =
        paint.tag({margin, margin}, {0, 0}, sim::breadcrumb(game.world(), *player.eye.chunk));
    paint.tag(
        {margin, crumbs.high().y + 3}, {0, 0},
        concat("Depth ", player.depth(), " · ", sim::scale_label(game.simulation().levels_down()),
               player.flying ? " · flying" : "",
               game.simulation().life().state.still ? " · the world is still" : ""),
        look::faint, Type::small);
}

/// With the key of each control that is named in braces, as in "Press {shrink}".
std::string with_keys(std::string text, const UiContext& ui) {
    for (int number = 0; number < control_count && text.find('{') != std::string::npos; ++number) {
        const Control control{number};
        boost::replace_all(text, concat('{', facts_of(control).name, '}'), ui.key_for(control));
    }
    return text;
}

/// Returns where the next line would begin.
float paint_script_lines(const Painter& paint, const PlayContext& context, float top) {
    for (const auto& [name, line] : context.game.simulation().life().state.hud)
        top = paint
                  .tag({paint.screen().centre().x, top}, {0.5F, 0}, with_keys(line, context.ui),
                       look::accent)
                  .high()
                  .y +
              4;
    return top;
}

void paint_aimed(const Painter& paint, const PlayContext& context, const Aimed& aimed) {
    const glm::vec2 centre = paint.screen().centre();
    const std::string use =
        aimed.has_use ? concat(" · ", context.ui.key_for(Control::place), " uses it") : "";
    paint.tag({centre.x, margin}, {0.5F, 0},
              (aimed.name.empty() ? context.game.catalog().title(aimed.type) : aimed.name) + use,
              look::text, Type::small);
    if (!aimed.label.empty())
        paint.tag({centre.x, centre.y + 48}, {0.5F, 0}, with_keys(aimed.label, context.ui),
                  look::text, Type::bold);
}

void paint_save_state(const Painter& paint, const PlayContext& context) {
    const game::Game& game = context.game;
    const std::int64_t minutes = game.saving().unsaved_minutes();
    const changes::SaveFile* const save = game.changes().save();
    const bool read_only = save != nullptr && save->why_read_only();
    std::vector<std::string> parts;
    if (game.saving().saver().busy()) {
        parts = {"Saving…"};
    } else if (game.saving().has_unsaved_edits()) {
        parts = {minutes > 0 ? concat("Unsaved for ", minutes, " min") : "Unsaved",
                 read_only || !game.saving().place()
                     ? "Esc offers Save as"
                     : context.ui.key_for(Control::save) + " saves"};
    } else if (read_only) {
        parts = {"Read-only"};
    }
    if (parts.empty()) return;
    paint.tag({paint.screen().width - margin, margin}, {1, 0}, join(parts, " · "),
              minutes >= game::reminder_minutes ? look::alarm : look::accent, Type::small);
}

}  // namespace

void Hud::pass(double seconds) {
    harm_ = std::max(harm_ - 2 * seconds, 0.0);
    const bool narrows =
        context_.ui.settings.reduced_motion && context_.game.simulation().zooming();
    tunnel_ = std::clamp(tunnel_ + (narrows ? 4 : -2) * seconds, 0.0, 1.0);
}

void Hud::paint(const Painter& painter, const render::Scene& scene,
                const std::optional<Aimed>& aimed, std::string_view hint) const {
    const glm::vec2 centre = painter.screen().centre();
    paint_edges(painter, 0xd01818b0, harm_, 0.2F);
    // Twice, since a straight gradient leaves the rim too clear.
    for (const float share : {0.45F, 0.3F}) paint_edges(painter, look::night, tunnel_, share);
    paint_planet_names(painter, context_, scene);
    paint_marker(painter, context_, scene);
    paint_crosshair(painter, context_.game.simulation().progress());
    paint_hotbar(painter, context_);
    paint_whereabouts(painter, context_.game);
    paint_save_state(painter, context_);
    if (aimed) paint_aimed(painter, context_, *aimed);
    const float top = std::max(paint_script_lines(painter, context_, 76), 110.0F);
    if (!hint.empty()) {
        painter.outline(painter.tag({centre.x, top}, {0.5F, 0}, hint, look::text, Type::bold),
                        look::accent, 1.5F);
    }
}

}  // namespace inward::client
