// What the pointer carries is only a note of a slot and a count. The items stay in that slot until
// one command moves them.
#include "inward/client/screens/screens.hpp"
#include "inward/client/ui/icons.hpp"
#include "inward/client/ui/widgets.hpp"
#include "inward/core/text.hpp"
#include "tooltip.hpp"

namespace inward::client {
namespace {

constexpr float slot_gap = 4;
constexpr int palette_columns = 6;

class InventoryScreen {
public:
    explicit InventoryScreen(const PlayContext& context)
        : context_(context),
          shows_recipes_(static_cast<int>(context.game.character().survives())) {}

    void operator()(Gui& gui) {
        pointed_at_ = {};
        follow_buttons(gui);
        Rect inside = panel(gui, 972, 500, "");
        const Rect palette = inside.cut_left(372, 30);
        compose_slots(gui, inside);
        compose_tabs(gui, palette);
        paint_pointer(gui);
        if (gui.take(Key::mouse_left) || gui.take(Key::mouse_right)) carried_ = {};
        if (gui.take(Key::escape) || gui.take(context_.ui.settings.keys[Control::inventory])) {
            gui.close();
            context_.run("tidy");
        }
    }

private:
    struct Carried {
        /// None for the palette.
        std::optional<int> slot;
        content::Stack stack;
    };

    struct PointedAt {
        Rect rect;
        content::Item item;
        const content::Recipe* recipe = nullptr;
    };

    const sim::Inventory& inventory() const { return context_.game.character().inventory; }
    bool creative() const { return !context_.game.character().survives(); }

    void follow_buttons(Gui& gui) {
        const Event* const event = gui.event();
        const bool released = event != nullptr && event->kind == Event::Kind::release;
        ends_a_drag_ = released && event->key == Key::mouse_left && std::exchange(dragging_, false);
        if (released && event->key == Key::mouse_right) sprinkled_.clear();
    }

    void compose_slots(Gui& gui, Rect rect) {
        const auto compose_row = [&](Rect row, int first, int count) {
            for (int at = 0; at < count; ++at)
                compose_slot(gui, row.cut_left(look::slot, slot_gap), first + at);
        };
        gui.paint.text(rect.cut_bottom(20, 10),
                       gui.by_keyboard()
                           ? "Enter takes or puts down · Space splits · Shift+Enter moves"
                           : "Drag or click to move · right-click splits · Shift-click stows",
                       look::disabled, Type::small, Align::centre);
        compose_row(rect.cut_bottom(look::slot, 14), 0, sim::hotbar_slots);
        Rect pack = rect.cut_bottom(3 * look::slot + 2 * slot_gap, 0);
        for (int first = sim::hotbar_slots; first < sim::first_crafting_slot;
             first += sim::hotbar_slots)
            compose_row(pack.cut_top(look::slot, slot_gap), first, sim::hotbar_slots);

        gui.paint.text(rect.cut_top(38, 10), "Inventory", look::text, Type::heading);
        Rect bench = rect.cut_top(2 * look::slot + slot_gap);
        gui.paint.text(bench.cut_left(2 * (look::slot + slot_gap), 0), "Crafting", look::faint);
        Rect grid = bench.cut_left(2 * look::slot + slot_gap, slot_gap);
        for (int first = sim::first_crafting_slot; first < sim::output_slot;
             first += content::crafting_side)
            compose_row(grid.cut_top(look::slot, slot_gap), first, content::crafting_side);
        gui.paint.text(bench.cut_left(look::slot, slot_gap), "→", look::faint, Type::heading,
                       Align::centre);
        compose_row(bench.inset(0, (bench.height - look::slot) / 2), sim::output_slot, 1);
    }

    void compose_slot(Gui& gui, Rect rect, int slot) {
        const Touch touch = gui.part(rect);
        if (touch.pointed_at) act_on_slot(gui, touch, slot);
        content::Stack shown = inventory()[slot];
        if (carried_.slot == slot && slot != sim::output_slot) shown.count -= carried_.stack.count;
        if (creative() && slot < sim::first_crafting_slot && shown.count == content::stack_limit)
            shown.count = 1;
        gui.paint.fill(rect, touch.pointed_at ? look::lit : look::raised);
        if (slot == inventory().selected() || (slot == sim::output_slot && !shown.empty()))
            gui.paint.outline(rect.inset(1), look::accent);
        context_.icons().stack(gui.paint, rect, shown);
        if (touch.pointed_at) pointed_at_ = {rect, inventory()[slot].item};
        if (touch.pointed_at && gui.by_keyboard()) gui.paint.outline(rect, look::text);
    }

    void act_on_slot(Gui& gui, Touch touch, int slot) {
        const content::Stack there = inventory()[slot];
        const bool carrying = !carried_.stack.empty();
        const bool sprinkles = touch.pressed_otherwise ||
                               (!sprinkled_.empty() && std::ranges::count(sprinkled_, slot) == 0);
        if (const std::optional<int> key = take_hotbar_key(gui)) {
            carried_ = {};
            if (!there.empty() && *key != slot) context_.run(concat("move ", slot, ' ', *key));
        } else if (touch.pressed && gui.shift() && !there.empty()) {
            carried_ = {};
            context_.run(concat("stow ", slot));
        } else if (slot == sim::output_slot) {
            if (touch.pressed || touch.pressed_otherwise) take_output(there);
        } else if (!carrying && (touch.pressed || touch.pressed_otherwise) && !there.empty()) {
            carried_ = {slot, {there.item, touch.pressed ? there.count : (there.count + 1) / 2}};
            dragging_ = touch.pressed;
        } else if (carrying && (touch.pressed || (ends_a_drag_ && carried_.slot != slot))) {
            put_down(slot, carried_.stack.count);
        } else if (carrying && sprinkles) {
            if (!gui.by_keyboard()) sprinkled_.push_back(slot);
            if (there.empty() || there.item == carried_.stack.item) put_down(slot, 1);
        }
    }

    /// Each click takes one more making.
    void take_output(content::Stack made) {
        if (made.empty()) return;
        const int count =
            made.count + (carried_.slot == sim::output_slot ? carried_.stack.count : 0);
        if (count <= inventory().most_output()) carried_ = {sim::output_slot, {made.item, count}};
        dragging_ = true;
    }

    void put_down(int slot, int count) {
        const Carried carried = std::exchange(carried_, {});
        if (!carried.slot)
            return context_.run(
                concat("put ", slot, ' ', context_.game.catalog().name(carried.stack.item)));
        const content::Stack before = inventory()[slot];
        if (carried.slot == sim::output_slot) count = carried.stack.count;
        if (carried.slot != slot)
            context_.run(concat("move ", *carried.slot, ' ', slot, ' ', count));
        const bool swapped = !before.empty() && before.item != carried.stack.item;
        const int moved = carried.slot == slot ? count : inventory()[slot].count - before.count;
        if (!swapped && carried.slot != sim::output_slot && moved < carried.stack.count)
            carried_ = {carried.slot, {carried.stack.item, carried.stack.count - moved}};
    }

    std::optional<int> take_hotbar_key(Gui& gui) const {
        for (int slot = 0; slot < sim::hotbar_slots && !searching_; ++slot) {
            if (gui.take(
                    context_.ui.settings.keys[Control{static_cast<int>(Control::slot_1) + slot}]))
                return slot;
        }
        return std::nullopt;
    }

    void compose_tabs(Gui& gui, Rect rect) {
        constexpr auto tabs = std::to_array<std::string_view>({"palette", "recipes"});
        if (creative()) {
            choice(gui, rect.cut_top(38, 10), tabs, shows_recipes_);
        } else {
            gui.paint.text(rect.cut_top(38, 10), "Recipes", look::text, Type::heading);
        }
        searching_ = gui.next_has_focus();
        field(gui, rect.cut_top(look::row, 14), search_, "Search");
        if (shows_recipes_ != 0) return compose_recipes(gui, rect);
        compose_palette(gui, rect);
    }

    bool sought(content::Item item) const {
        const std::string wanted = lower_case(trim(search_.text()));
        return (context_.game.catalog().name(item) + ' ' + lower_case(context_.icons().label(item)))
                   .find(wanted) != std::string::npos;
    }

    void compose_palette(Gui& gui, Rect rect) {
        std::vector<content::Item> items = context_.game.catalog().items();
        std::erase_if(items, [this](content::Item item) { return !sought(item); });
        std::stable_partition(items.begin(), items.end(), [this](content::Item item) {
            return equal_ignoring_case(context_.icons().label(item), trim(search_.text()));
        });
        palette_.compose(gui, rect, static_cast<int>(items.size()),
                         [&](int index, Rect cell, Touch touch) {
                             const content::Item item = items[index];
                             gui.paint.fill(cell, touch.pointed_at ? look::raised : look::well);
                             context_.icons().item(gui.paint, cell, item);
                             if (!touch.pointed_at) return;
                             pointed_at_ = {cell, item};
                             const std::string name = context_.game.catalog().name(item);
                             if (const std::optional<int> key = take_hotbar_key(gui)) {
                                 context_.run(concat("put ", *key, ' ', name));
                             } else if (carried_.slot && (touch.pressed || ends_a_drag_)) {
                                 const int from = *std::exchange(carried_, {}).slot;
                                 if (from != sim::output_slot)
                                     context_.run(concat("put ", from, " core:air"));
                             } else if (touch.pressed && (gui.shift() || gui.by_keyboard())) {
                                 context_.run(concat("put ", inventory().selected(), ' ', name));
                             } else if (touch.pressed) {
                                 carried_ = {std::nullopt, {item, 1}};
                                 dragging_ = true;
                             }
                         });
    }

    void compose_recipes(Gui& gui, Rect rect) {
        std::vector<const content::Recipe*> recipes;
        for (const content::Recipe& recipe : context_.game.catalog().recipes()) {
            if (sought(recipe.result.item)) recipes.push_back(&recipe);
        }
        palette_.compose(gui, rect, static_cast<int>(recipes.size()),
                         [&](int index, Rect cell, Touch touch) {
                             const content::Recipe& recipe = *recipes[index];
                             const bool possible = inventory().makings(recipe) > 0;
                             gui.paint.fill(cell, possible           ? 0x2c5a44ff
                                                  : touch.pointed_at ? look::raised
                                                                     : look::well);
                             context_.icons().stack(gui.paint, cell, recipe.result);
                             if (!possible && !touch.pointed_at)
                                 gui.paint.fill(cell, look::faded(look::well, 0.45));
                             if (touch.pointed_at)
                                 pointed_at_ = {cell, recipe.result.item, &recipe};
                             if (!touch.pressed) return;
                             carried_ = {};
                             context_.run((gui.shift() ? "craft " : "arrange ") + recipe.name);
                         });
    }

    void paint_pointer(Gui& gui) const {
        const glm::vec2 at = gui.by_keyboard() ? pointed_at_.rect.centre() - 16.0F : gui.pointer();
        if (!carried_.stack.empty()) {
            context_.icons().stack(gui.paint, Rect::around(at, look::slot, look::slot),
                                   carried_.stack);
        } else if (pointed_at_.item) {
            paint_tooltip(gui.paint, pointed_at_.rect, context_.icons(), pointed_at_.item,
                          pointed_at_.recipe, inventory());
        }
    }

    const PlayContext& context_;
    int shows_recipes_;
    TextLine search_;
    bool searching_ = false;
    Grid palette_{55, palette_columns};

    Carried carried_;
    bool dragging_ = false;
    bool ends_a_drag_ = false;
    /// The slots that have had one item each since the right button went down.
    std::vector<int> sprinkled_;
    PointedAt pointed_at_;
};

}  // namespace

Gui::Screen inventory_screen(const PlayContext& context) {
    return InventoryScreen(context);
}

}  // namespace inward::client
