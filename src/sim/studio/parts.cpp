#include "inward/sim/studio/parts.hpp"

#include <nlohmann/json.hpp>

#include "inward/core/text.hpp"
#include "inward/sim/life/block_state.hpp"

namespace inward::sim {
namespace {

nlohmann::json table_in(const BlockState& state) {
    nlohmann::json table = nlohmann::json::parse(state.data, nullptr, false);
    return table.is_object() ? table : nlohmann::json::object();
}

}  // namespace

PartNote PartNote::in(std::string_view state) {
    if (state.empty()) return {};
    nlohmann::json table = table_in(BlockState::from(state));
    const auto number = [&](const char* key, int least) {
        return table[key].is_number_unsigned()
                   ? std::clamp(table[key].get<int>(), least, max_spread)
                   : least;
    };
    return {table["name"].is_string()
                ? table["name"].get<std::string>().substr(0, max_part_name_bytes)
                : "",
            number("levels", 1), number("spread", 0)};
}

PartNote note_of(world::World& world, content::Item item) {
    return PartNote::in(world.state_of(item));
}

content::Item with_note(world::World& world, Parcel parcel, const PartNote& note) {
    if (note.name.size() > max_part_name_bytes)
        fail("a part's name is over the limit of ", max_part_name_bytes, " bytes");
    BlockState state = BlockState::from(world.state_of({{}, 0, parcel}));
    nlohmann::json table = table_in(state);
    table.update({{"name", note.name}, {"levels", note.levels}, {"spread", note.spread}});
    state.data = table.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    return world.branches().with_state(parcel, state.bytes());
}

std::string title_of(world::World& world, content::Item item) {
    if (std::string name = note_of(world, item).name; !name.empty()) return name;
    if (item.block != air_cell) return "Carried " + world.catalog().title(item.block.type);
    const Cell main = world.branches().main_block(world.branches().of(item));
    return main.type < BlockId::first_from_packs ? "A build"
                                                 : "A build of " + world.catalog().title(main.type);
}

content::Item part_in_hand(const Character& character) {
    const content::Item item = character.inventory.held().item;
    if (item.parcel == 0) fail("hold a carried block or a model");
    if (std::ranges::count(character.bookmarks(), item.parcel, &Bookmark::parcel) > 0)
        fail("there are waypoints in it, so put it down first");
    return item;
}

void replace_in_hand(Character& character, content::Item item) {
    Inventory& inventory = character.inventory;
    inventory.put(inventory.selected(), {item, inventory.held().count});
}

Int3 corner_ahead(Int3 size, const Pose& pose, Orientation axes) {
    const Vec3 look = axes.inverse()(pose.axes()(look_direction(pose.yaw, 0)));
    const int ahead = std::abs(look.x) > std::abs(look.z) ? 0 : 2;
    Int3 corner = (1 - size) / 2 * Int3(1, 0, 1);
    corner[ahead] = look[ahead] > 0 ? 0 : 1 - size[ahead];
    return corner;
}

bool is_of_kind(Cell cell, Cell kind, const content::Catalog& catalog) {
    if (kind.variant == 0) cell.variant = 0;
    return catalog.item_of(cell) == catalog.item_of(kind);
}

Cell Recolouring::operator()(Cell cell) const {
    const content::BlockType& type = catalog[cell];
    const bool takes_colour = type.tinted && !type.part;
    if (kind ? !is_of_kind(cell, *kind, catalog) : !takes_colour) return cell;
    return takes_colour ? Cell{cell.type, std::max(rgb, 1U)} : paint_of(rgb, catalog);
}

Cell paint_of(std::uint32_t rgb, const content::Catalog& catalog) {
    const auto paint =
        std::ranges::find(catalog.types(), "inward:paint", &content::BlockType::name);
    return {paint != catalog.types().end() ? paint->namesake : BlockId::texel, std::max(rgb, 1U)};
}

std::uint32_t rgb_of(Cell cell, const content::Catalog& catalog) {
    return catalog[cell].tinted && cell.variant != 0 ? cell.variant & 0xffffff : catalog[cell].rgb;
}

}  // namespace inward::sim
