#include "inward/client/ui/dialogs.hpp"
#include "inward/client/ui/widgets.hpp"
#include "inward/core/text.hpp"
#include "new_file.hpp"
#include "studio_pages.hpp"

namespace inward::client {
namespace {

class ToolsPage {
public:
    explicit ToolsPage(const PlayContext& context) : context_(context), studio_(context.studio) {}

    void operator()(Gui& gui, Rect rect) {
        const std::optional<sim::Extent> box =
            studio_.has_both_corners() ? studio_.selection() : std::nullopt;
        const std::string key = context_.ui.key_for(Control::select);
        if (!box)
            return gui.paint.paragraph(
                rect.inset(4, 8),
                concat("Nothing is selected. Close this, aim at a block and press ", key,
                       ". Then aim at the opposite corner and press ", key, " again."),
                look::faint);
        const Int3 size = box->size();
        gui.paint.text(rect.cut_top(30, 4),
                       concat(size.x, " × ", size.y, " × ", size.z, " selected"), look::accent,
                       Type::bold);
        Rect row = rect.cut_top(tool_row, 12);
        for (const bool cuts : {false, true}) {
            if (!button(gui, row.column(static_cast<int>(cuts), 3), cuts ? "Cut" : "Copy",
                        {.letter = cuts ? 'u' : 'c'}))
                continue;
            context_.run(concat(cuts ? "box cut " : "box copy ", studio_.corners()));
            if (cuts) studio_.clear_selection();
            return gui.close();
        }
        if (button(gui, row.column(2, 3), "Deselect", {.letter = 'e'})) {
            studio_.clear_selection();
            return gui.close();
        }
        compose_directions(gui, rect, size);
        compose_turns(gui, rect, size);
        compose_drawing(gui, rect);
        compose_export(gui, rect);
    }

private:
    /// It asks first if that would discard anything.
    void use(Gui& gui, std::string_view tool, const std::string& rest = "") const {
        const std::string line = concat("box ", tool, ' ', studio_.corners(), ' ', rest);
        try {
            studio_.follow(context_.ask(line));
        } catch (const Error& error) {
            const std::string_view cause = error.what();
            if (!cause.ends_with(replace_option)) throw;
            gui.open(question(
                "Go ahead?",
                concat(as_sentence(std::string(cause.substr(0, cause.find(';')))), ' ',
                       context_.ui.key_for(Control::undo), " would bring them back."),
                {{"Go ahead", [&context = context_, line] {
                      context.studio.follow(context.ask(concat(line, ' ', replace_option)));
                  }}}));
        }
    }

    static std::string letter_of(Int3 way) { return way.x != 0 ? "x" : way.y != 0 ? "y" : "z"; }

    void compose_directions(Gui& gui, Rect& rect, Int3 size) {
        constexpr auto verbs =
            std::to_array<std::string_view>({"move", "repeat", "widen", "narrow"});
        choice(gui, rect.cut_top(tool_row, 6), verbs, verb_);
        const auto [right, ahead] = studio_.bearings();
        const std::array<std::pair<const char*, Int3>, 6> ways{{{"Left", -right},
                                                                {"Up", {0, 1, 0}},
                                                                {"Far", ahead},
                                                                {"Right", right},
                                                                {"Down", {0, -1, 0}},
                                                                {"Near", -ahead}}};
        constexpr std::string_view letters = "lpfrdn";
        Rect row;
        for (int nth = 0; nth < 6; ++nth) {
            if (nth % 3 == 0) row = rect.cut_top(tool_row, nth == 0 ? 6 : 12);
            const auto& [label, way] = ways[nth];
            if (!button(gui, row.column(nth % 3, 3), label, {.letter = letters[nth]})) continue;
            const Int3 offset = verb_ == 0 ? way : way * size;
            if (verb_ < 2) use(gui, verbs[verb_], concat(offset.x, ' ', offset.y, ' ', offset.z));
            if (verb_ >= 2) studio_.stretch(way, verb_ == 2 ? 1 : -1);
        }
    }

    void compose_turns(Gui& gui, Rect& rect, Int3 size) const {
        const Int3 right = studio_.bearings().first;
        Rect row = rect.cut_top(tool_row, 6);
        if (button(gui, row.column(0, 3), "Turn", {.letter = 't'})) use(gui, "turn", "y -1");
        if (button(gui, row.column(1, 3), "Tip over", {.letter = 'v'}))
            use(gui, "turn", concat(letter_of(right), ' ', -right.x - right.z));
        if (button(gui, row.column(2, 3), "Mirror", {.letter = 'm'}))
            use(gui, "mirror", letter_of(right));
        row = rect.cut_top(tool_row, 12);
        if (button(gui, row.column(0, 2), "Shrink to a block", {.letter = 's'})) {
            use(gui, "shrink");
            context_.ui.messages.say(concat("It is all inside that block now. ",
                                            context_.ui.key_for(Control::shrink),
                                            " takes you in."));
        }
        if (button(gui, row.column(1, 2), "Spread out", {false, size == Int3(1), 'o'}))
            use(gui, "spread");
    }

    void compose_drawing(Gui& gui, Rect& rect) const {
        const content::Item held = context_.game.character().inventory.held().item;
        caption(gui, rect,
                "With " + (held.placeable() ? context_.icons().label(held)
                                            : "air, since no block is in hand"));
        const Rect row = rect.cut_top(tool_row, 6);
        if (button(gui, row.column(0, 3), "Fill")) use(gui, "fill");
        if (button(gui, row.column(1, 3), "Line", {.letter = 'i'})) use(gui, "line");
        if (button(gui, row.column(2, 3), "Sphere", {.letter = 'h'})) use(gui, "sphere");
        const Cell aimed = studio_.aimed_block(false);
        const std::string kind =
            aimed != air_cell ? context_.icons().label(context_.game.catalog().item_of(aimed))
                              : "of the aimed kind";
        if (button(gui, rect.cut_top(tool_row, 12), "Replace all " + kind,
                   {false, aimed != air_cell, 'a'}))
            use(gui, "replace", context_.game.catalog().name(aimed));
    }

    void compose_export(Gui& gui, Rect& rect) {
        constexpr auto depths =
            std::to_array<std::string_view>({"blocks", "one finer", "two finer"});
        caption(gui, rect, "Export for another program");
        choice(gui, rect.cut_top(tool_row, 6), depths, depth_);
        const Rect row = rect.cut_top(tool_row);
        int column = 0;
        for (const char* const ending : {".vox", ".schem", ".glb"}) {
            if (!button(gui, row.column(column++, 3), ending)) continue;
            const std::string file =
                new_file_in(context_.ui.resources.export_folder(), "build", ending);
            context_.run(concat("box export ", studio_.corners(), " \"", file, "\" ", depth_ + 1));
            context_.ui.messages.say("Exported to " + file);
        }
    }

    const PlayContext& context_;
    Studio& studio_;
    int verb_ = 0;
    int depth_ = 0;
};

}  // namespace

StudioPage tools_page(const PlayContext& context) {
    return ToolsPage(context);
}

}  // namespace inward::client
