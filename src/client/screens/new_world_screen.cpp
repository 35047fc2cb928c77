#include <random>

#include "inward/client/screens/screens.hpp"
#include "inward/client/ui/dialogs.hpp"
#include "inward/client/ui/widgets.hpp"
#include "inward/content/height_files.hpp"
#include "inward/core/text.hpp"
#include "inward/game/seed_text.hpp"
#include "inward/game/worlds/world_list.hpp"

namespace inward::client {
namespace {

namespace fs = std::filesystem;

class NewWorldScreen {
public:
    NewWorldScreen(const UiContext& ui, WorldOpener open) : ui_(ui), open_(std::move(open)) {
        for (const fs::path& folder : ui.resources.installed_packs()) packs_.push_back({folder});
        use_packs(packs_);
    }

    void operator()(Gui& gui) {
        constexpr auto modes = std::to_array<std::string_view>({"creative", "survival"});
        constexpr auto mode_help = std::to_array<std::string_view>(
            {"Fly, and build with every block there is.",
             "Gather, craft and eat. You keep your things when you die."});
        const float worlds_height = kind_list_.height_for(static_cast<int>(worlds_.size()), 2);
        const float packs_height = pack_list_.height_for(static_cast<int>(packs_.size()) + 2, 3);
        Rect inside = panel(gui, 760, 398 + worlds_height + packs_height, "New world");
        Rect footer = inside.cut_bottom(look::row, 4);
        gui.paint.paragraph(inside.cut_bottom(46, 4), problem_.empty() ? warning() : problem_,
                            problem_.empty() ? look::accent : look::alarm, Type::small);
        const auto labelled = [&](const char* label, float height) {
            Rect row = inside.cut_top(height, 12);
            gui.paint.text(row.cut_left(100).cut_top(look::row), label, look::faint);
            return row;
        };
        bool asked = field(gui, labelled("Name", look::row), title_);
        asked |= field(gui, labelled("Seed", look::row), seed_,
                       "Any text, a friend's address, or nothing for chance");
        Rect mode = labelled("Mode", look::row + 26);
        choice(gui, mode.cut_top(look::row, 6), modes, mode_);
        gui.paint.text(mode, mode_help[mode_], look::faint, Type::small);
        asked |= kind_list_.compose_list(
            gui, labelled("World", worlds_height), static_cast<int>(worlds_.size()),
            [&](int index, Rect cell) {
                gui.paint.text(cell.inset(6, 0), capitalised(plain_name(worlds_[index])),
                               index == kind_list_.chosen ? look::accent : look::faint, Type::body,
                               Align::centre);
            });
        compose_packs(gui, labelled("Packs", packs_height));
        asked |= button(gui, footer.cut_right(200), "Create", {.primary = true});
        if (button(gui, footer.cut_right(130), "Cancel")) gui.close();
        if (asked) problem_ = try_and_close(gui, [this] { create(); });
    }

private:
    struct OfferedPack {
        fs::path folder;
        bool wanted = false;
    };

    /// What would not go as the screen shows it.
    std::string warning() const {
        const game::SeedText seed(trim(seed_.text()));
        if (!seed.doubt.empty()) return as_sentence(seed.doubt);
        if (seed.address && seed.address->world != worlds_[kind_list_.chosen])
            return concat("That address decides the world: ", seed.address->world, '.');
        if (pack_warnings_.empty()) return "";
        const std::size_t more = pack_warnings_.size() - 1;
        return pack_warnings_.front().text() +
               (more > 0 ? concat(" ('inward pack check' lists ", more, " more.)") : "");
    }

    static std::vector<fs::path> wanted_of(const std::vector<OfferedPack>& packs) {
        std::vector<fs::path> folders;
        for (const OfferedPack& pack : packs) {
            if (pack.wanted) folders.push_back(pack.folder);
        }
        return folders;
    }

    /// After an Error, the choice is as it was.
    /// A heightmap that is `added` takes the place of any other, and its world is chosen.
    void use_packs(std::vector<OfferedPack> packs, const fs::path& added = {}) {
        for (OfferedPack& pack : packs) {
            if (content::is_heightmap(added) && content::is_heightmap(pack.folder))
                pack.wanted = pack.folder == added;
        }
        const std::string chosen = content::is_heightmap(added)
                                       ? std::string(content::heightmap_world)
                                   : worlds_.empty() ? game::GameSetup().world
                                                     : worlds_[kind_list_.chosen];
        content::InputWarnings warnings;
        worlds_ = content::Catalog(ui_.resources.packs(wanted_of(packs), warnings)).world_names();
        pack_warnings_ = std::move(warnings);
        std::stable_partition(worlds_.begin(), worlds_.end(),
                              [](const auto& name) { return name == game::GameSetup().world; });
        const auto found = std::ranges::find(worlds_, chosen);
        kind_list_.chosen = found == worlds_.end() ? 0 : static_cast<int>(found - worlds_.begin());
        packs_ = std::move(packs);
    }

    void compose_packs(Gui& gui, Rect rect) {
        const int count = static_cast<int>(packs_.size());
        pack_list_.compose(gui, rect, count + 2, [&](int index, Rect cell, Touch touch) {
            gui.paint.fill(cell, touch.pointed_at ? look::raised : look::well);
            const bool pressed = touch.pressed || touch.pressed_otherwise;
            if (index >= count) {
                const bool picture = index > count;
                gui.paint.text(cell, picture ? "Add a heightmap…" : "Add a pack's folder…",
                               look::faint, Type::body, Align::centre);
                if (pressed)
                    gui.open(file_browser(
                        picture ? "Choose an elevation file or a grey picture"
                                : "Choose a pack's folder",
                        picture ? std::vector<std::string>(content::height_endings.begin(),
                                                           content::height_endings.end())
                                : std::vector<std::string>(),
                        "Add", adder()));
                return;
            }
            const Rect box = cell.cut_left(look::row, 0).inset(12);
            gui.paint.outline(box, look::faint, 1.5F, 3);
            if (packs_[index].wanted) gui.paint.fill(box.inset(4), look::accent, 2);
            gui.paint.text(cell, packs_[index].folder.filename().string());
            if (!pressed) return;
            std::vector<OfferedPack> packs = packs_;
            packs[index].wanted = !packs[index].wanted;
            use_packs(packs, packs[index].wanted ? packs[index].folder : fs::path());
        });
    }

    std::function<void(const fs::path&)> adder() {
        return [this](const fs::path& folder) {
            const fs::path named = folder.has_filename() ? folder : folder.parent_path();
            // Or else a home folder would be read whole before it is refused.
            if (!content::has_manifest(named) && !content::is_heightmap(named))
                fail(named.string(), " has no pack.toml or package.json");
            std::vector<OfferedPack> packs = packs_;
            std::erase_if(packs, [&](const OfferedPack& pack) { return pack.folder == named; });
            packs.push_back({named, true});
            use_packs(std::move(packs), named);
        };
    }

    void create() {
        const std::string_view seed = trim(seed_.text());
        open_(world_list_.create(
                  {std::string(trim(title_.text())),
                   seed.empty() ? std::to_string(std::random_device()()) : std::string(seed),
                   mode_ == 0 ? sim::Mode::creative : sim::Mode::survival,
                   worlds_[kind_list_.chosen], wanted_of(packs_)},
                  ui_.resources),
              true);
    }

    UiContext ui_;
    WorldOpener open_;
    game::WorldList world_list_{ui_.resources};
    TextLine title_{world_list_.free_title("New world")};
    TextLine seed_;
    int mode_ = 0;
    std::vector<std::string> worlds_;
    Grid kind_list_{look::row, 3};
    std::vector<OfferedPack> packs_;
    Grid pack_list_{look::row, 2};
    content::InputWarnings pack_warnings_;
    std::string problem_;
};

}  // namespace

Gui::Screen new_world_screen(const UiContext& ui, WorldOpener open) {
    return NewWorldScreen(ui, std::move(open));
}

}  // namespace inward::client
