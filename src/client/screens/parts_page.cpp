#include "inward/client/ui/dialogs.hpp"
#include "inward/client/ui/widgets.hpp"
#include "inward/content/models/model_files.hpp"
#include "inward/core/text.hpp"
#include "inward/game/studio/library.hpp"
#include "inward/sim/studio/parts.hpp"
#include "studio_pages.hpp"

namespace inward::client {
namespace {

class PartsPage {
public:
    explicit PartsPage(const PlayContext& context) : context_(context) {}

    void operator()(Gui& gui, Rect rect) {
        if (!parts_) {
            parts_ = game::list_parts(context_.ui.resources);
            pictures_.clear();
        }
        Rect below = rect.cut_bottom(312, 6);
        compose_library(gui, rect);
        compose_import(gui, below);
        compose_hand(gui, below);
    }

private:
    const Portrait* picture_of(const game::LibraryPart& part) {
        constexpr std::size_t most_bytes = 1 << 20;
        const auto [entry, is_new] = pictures_.try_emplace(part.file);
        try {
            if (is_new)
                entry->second =
                    std::make_shared<Portrait>(content::decode_png(part.picture, most_bytes));
        } catch (const Error&) {
            // The emblem stands in for it.
        }
        return entry->second.get();
    }

    void compose_library(Gui& gui, Rect rect) {
        const std::vector<game::LibraryPart> parts =
            parts_.value_or(std::vector<game::LibraryPart>());
        if (parts.empty())
            return gui.paint.paragraph(rect.inset(4, 8),
                                       "Your library is empty. Import a model, or pick up a build "
                                       "and keep it. Every world shares it.",
                                       look::faint);
        gui.paint.text(rect.cut_bottom(18, 2), "Click takes a part · right-click removes it",
                       look::disabled, Type::small, Align::centre);
        grid_.compose(
            gui, rect, static_cast<int>(parts.size()), [&](int index, Rect cell, Touch touch) {
                const game::LibraryPart& part = parts[index];
                gui.paint.fill(cell, touch.pointed_at ? look::raised : look::well);
                gui.paint.text(cell.cut_bottom(20, 0).inset(3, 0), part.name, look::text,
                               Type::small, Align::centre);
                const Portrait* const picture = picture_of(part);
                picture != nullptr ? picture->paint(gui.paint, cell.inset(3))
                                   : paint_emblem(gui.paint, cell.centre(), 24);
                const std::string name = game::as_last_word(part.name);
                if (touch.pressed) {
                    context_.run("part take " + name);
                    gui.close();
                } else if (touch.pressed_otherwise) {
                    gui.open(question(
                        "Remove this part?",
                        concat("“", part.name,
                               "” moves to the folder parts/deleted. Copies in worlds stay."),
                        {{"Remove", [this, name] {
                              context_.run("part remove " + name);
                              parts_.reset();
                          }}}));
                }
            });
    }

    void tell_of_import(const game::Reply& reply) const {
        constexpr std::size_t most_named = 6;
        Messages& messages = context_.ui.messages;
        messages.say(concat(counted(reply.at("added").size(), "part"), " added to your library. ",
                            context_.ui.key_for(Control::place),
                            reply.at("added").size() > 1 ? " puts down a shelf with all of them."
                                                         : " puts it down."));
        std::vector<std::string> unknown = reply.value("unknown", std::vector<std::string>());
        const std::size_t more = unknown.size() - std::min(unknown.size(), most_named);
        unknown.resize(unknown.size() - more);
        if (!unknown.empty())
            messages.say(concat("These became plain colours: ", join(unknown, ", "),
                                more > 0 ? concat(" and ", more, " more") : ""));
        for (const std::string& problem : reply.value("problems", std::vector<std::string>()))
            messages.say(problem, true);
    }

    void compose_import(Gui& gui, Rect& rect) {
        constexpr auto sizes = std::to_array<std::string_view>({"16", "64", "256", "1024"});
        const auto accept = [this, &gui, cells = sizes[context_.studio.mesh_size_choice]](
                                const std::filesystem::path& file) {
            tell_of_import(
                context_.ask(concat("mesh add ", cells, ' ', game::as_last_word(file.string()))));
            gui.close_all();
        };
        std::vector<std::string> endings(content::model_endings.begin(),
                                         content::model_endings.end());
        endings.emplace_back(".inward");
        Rect row = rect.cut_top(tool_row, 6);
        if (button(gui, row.column(0, 2), "Import a file…", {.letter = 'i'}))
            gui.open(file_browser("Import a model", endings, "Import", accept));
        if (button(gui, row.column(1, 2), "Import a folder…", {.letter = 'f'}))
            gui.open(file_browser("Import every model of a folder", endings, "Import", accept,
                                  Choosing::folder));
        row = rect.cut_top(tool_row, 12);
        gui.paint.text(row.cut_left(130), "A mesh's length", look::faint, Type::small);
        choice(gui, row, sizes, context_.studio.mesh_size_choice);
    }

    void compose_hand(Gui& gui, Rect rect) {
        constexpr auto scales =
            std::to_array<std::string_view>({"one block", "×16", "×256", "×4096"});
        game::Game& game = context_.game;
        const content::Item held = game.character().inventory.held().item;
        if (held.parcel == 0)
            return gui.paint.paragraph(rect.inset(4, 8),
                                       concat(context_.ui.key_for(Control::carry),
                                              " picks up a block with all that is built in it."),
                                       look::faint, Type::small);
        Rect row = rect.cut_top(76, 6);
        context_.icons().item(gui.paint, row.cut_left(76), held);
        gui.paint.text(row, context_.icons().label(held), look::accent, Type::bold);
        const sim::PartNote note = sim::note_of(game.world(), held);
        if (int spread = note.spread; choice(gui, rect.cut_top(tool_row, 6), scales, spread))
            context_.run(concat("carry spread ", spread));
        row = rect.cut_top(tool_row, 6);
        const bool across_x = context_.studio.bearings().first.x != 0;
        if (button(gui, row.column(0, 3), "Turn", {.letter = 't'})) context_.run("carry turn y -1");
        if (button(gui, row.column(1, 3), "Tip over", {.letter = 'v'}))
            context_.run(across_x ? "carry turn x -1" : "carry turn z -1");
        if (button(gui, row.column(2, 3), "Mirror", {.letter = 'm'}))
            context_.run(across_x ? "carry mirror x" : "carry mirror z");
        row = rect.cut_top(tool_row);
        if (button(gui, row.column(0, 2), "Name and keep…", {.letter = 'n'})) {
            gui.open(
                prompt("Name this part", note.name, "Keep it", [this](const std::string& name) {
                    context_.run("carry name " + game::as_last_word(name));
                    context_.run("part keep");
                    parts_.reset();
                }));
        }
        if (button(gui, row.column(1, 2), "Export for a friend", {.letter = 'e'}))
            context_.ui.messages.say("Send your friend " +
                                     context_.ask("carry export").value("file", ""));
    }

    const PlayContext& context_;
    std::optional<std::vector<game::LibraryPart>> parts_;
    std::map<std::filesystem::path, std::shared_ptr<Portrait>> pictures_;
    Grid grid_{88, 4};
};

}  // namespace

StudioPage parts_page(const PlayContext& context) {
    return PartsPage(context);
}

}  // namespace inward::client
