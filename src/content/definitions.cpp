#include "definitions.hpp"

#include "definition_tables.hpp"
#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::content {
namespace {

std::optional<Colour> read_colour(const TomlTable& table, std::string_view key) {
    const std::optional<std::string> text = table.text(key);
    if (!text) return std::nullopt;
    const std::optional<Colour> colour = parse_colour(*text);
    if (!colour)
        table.reject(key, concat("expected a colour such as \"#80c040\", not ", quote(*text)));
    return colour;
}

std::optional<float> read_share(const TomlTable& table, std::string_view key) {
    if (table.find(key) == nullptr) return std::nullopt;
    return static_cast<float>(table.number(key, 0, 1, 0));
}

/// One file for all faces, or a table in which the narrowest key that covers a face wins.
FaceTextures read_textures(const TomlTable& block, const Pack& pack, TextureLoader& loader) {
    const auto load = [&](const TomlTable& table, std::string_view key) {
        const std::optional<std::string> name = table.text(key);
        return table.at_key(key, [&] { return name ? loader.load(pack, *name) : TextureFile(); });
    };
    FaceTextures faces;
    const toml::node& node = *block.find("texture");
    if (!node.is_table()) {
        faces.fill(load(block, "texture"));
        return faces;
    }
    const TomlTable table(node, {"all", "side", "top", "bottom", "north", "south", "east", "west"});
    const TextureFile all = load(table, "all");
    const TextureFile side = load(table, "side");
    for (int face = 0; face < face_count; ++face) {
        faces[face] = load(table, face_keys[face]);
        if (!faces[face].texture) faces[face] = side.texture && axis_of(face) != 1 ? side : all;
        if (faces[face].texture) continue;
        block.reject("texture", concat("the ", face_keys[face], " face has none; add '",
                                       face_keys[face], "' or 'all'"));
    }
    return faces;
}

BlockType read_block_type(const toml::node& node, const Pack& pack, TextureLoader& textures) {
    const TomlTable table = block_table(node);
    BlockType type;
    if (table.find("texture") != nullptr) {
        if (table.find("interior") != nullptr)
            table.reject("texture", "a block has a texture or an interior, not both");
        type.set_textures(read_textures(table, pack, textures));
    }
    if (const std::optional<Colour> colour = read_colour(table, "colour")) {
        type.colour = *colour;
        type.rgb = parse_hex(table.required_text("colour").substr(1)).value();
    }
    if (table.find("opacity") != nullptr)
        type.opacity = static_cast<float>(table.number("opacity", 0.01, 1, 1));
    type.glow = static_cast<float>(table.number("glow", 0, 1, 0));
    type.roughness = read_share(table, "roughness");
    type.metal = read_share(table, "metal");
    type.translucency = read_share(table, "translucency");
    type.ambient = static_cast<float>(table.number("ambient", 0.05, 1, type.ambient));
    type.tinted = table.flag("tinted", false);
    type.landmark = table.flag("landmark", false);
    type.matter = read_choice<Matter>(
        table, "matter",
        {{"solid", Matter::solid}, {"soft", Matter::soft}, {"liquid", Matter::liquid}});
    type.replaceable = type.matter != Matter::solid;
    if (table.find("hardness") != nullptr) type.hardness = table.number("hardness", 0, 60, 0);
    type.tool = lower_case(table.text("tool").value_or(""));
    type.medium = read_choice<Medium>(
        table, "inside",
        {{"walk", Medium::walk}, {"swim", Medium::swim}, {"float", Medium::drift}});
    type.sky = read_colour(table, "sky");
    type.haze = read_colour(table, "haze");
    if (table.find("air") != nullptr) {
        if (!type.sky) table.reject("air", "a block needs a 'sky' to have air of its own");
        type.air = read_choice<Air>(
            table, "air",
            {{"open", Air::open}, {"enclosed", Air::enclosed}, {"space", Air::space}});
    }
    type.interior = read_script_name(table, "interior", pack);
    if (table.find("size") != nullptr) type.shape.size = read_point(table, "size", 1, chunk_side);
    if (table.flag("turns", false)) type.shape.turning = Shape::Turning::pane;
    if (type.tinted && type.shape.oriented())
        table.reject("tinted", "its variant cannot be both a colour and a turn or a segment");
    return type;
}

Cell read_cell(const TomlTable& table, std::string_view key, const Catalog& catalog,
               std::size_t set = 0) {
    const std::string name = table.required_text(key);
    return table.at_key(key, [&] { return catalog.parse_in_set(name, set); });
}

std::vector<Cell> read_cells(const TomlTable& table, std::string_view key, const Catalog& catalog) {
    std::vector<Cell> cells;
    for (const std::string& name : table.texts(key))
        cells.push_back(table.at_key(key, [&] { return catalog.parse(name); }));
    return cells;
}

WorldType read_world_type(const toml::node& node, const Catalog& catalog) {
    const TomlTable table(node, {"root", "start", "yaw", "pitch", "hotbar", "hour", "hold_hour"});
    WorldType world;
    world.root = read_cell(table, "root", catalog);
    const toml::node* const start = table.find("start");
    if (start != nullptr && start->is_array()) {
        world.route = read_cells(table, "start", catalog);
    } else {
        const std::string path = table.text("start").value_or("888");
        world.start = table.at_key("start", [&] { return parse_path(path); });
    }
    if (world.start.empty() && world.route.empty())
        table.reject("start", "the player must start inside the root");
    world.yaw = table.number("yaw", -360, 360, 0);
    world.pitch = table.number("pitch", -90, 90, 0);
    world.hotbar = read_cells(table, "hotbar", catalog);
    world.hour = table.number("hour", 0, 24, world.hour);
    world.holds_hour = table.flag("hold_hour", false);
    return world;
}

Guest read_guest(const toml::node& node, const Catalog& catalog, std::size_t set) {
    constexpr int rarest = 1'000'000'000;
    const TomlTable table(node, {"block", "host", "rarity"});
    Guest guest{"", read_cell(table, "block", catalog, set), read_cell(table, "host", catalog, set),
                table.whole("rarity", 1, rarest, 1)};
    if (guest.host.variant != 0) table.reject("host", "a host is a type, with no variant");
    if (!catalog[guest.host].has_interior())
        table.reject("host", concat(catalog.name(guest.host), " has no interior to put it in"));
    return guest;
}

Place read_place(const toml::node& node, const Catalog& catalog) {
    const TomlTable table(node, {"title", "group", "about", "hint", "onward"});
    Place place;
    place.title = table.text("title").value_or("");
    place.group = table.text("group").value_or("");
    place.about = table.text("about").value_or("");
    place.hint = table.text("hint").value_or("");
    for (const Cell cell : read_cells(table, "onward", catalog)) place.onward.push_back(cell.type);
    place.line = node.source().begin.line;
    return place;
}

std::vector<std::string> read_icon(const Pack& pack, const std::string& file) {
    const std::string text = pack.text(file);
    const std::size_t skipped =
        std::ranges::count(text.substr(0, text.find_first_not_of(" \t\n")), '\n');
    std::vector<std::string> rows;
    for (const std::string_view line : split(trim(text), '\n')) {
        const std::string& row = rows.emplace_back(lower_case(trim(line)));
        const std::string place = concat(pack.locate(file), ":", skipped + rows.size(), ": ");
        if (row.find_first_not_of(Thing::icon_letters) != std::string::npos)
            fail(place, "an icon is drawn with the letters ", Thing::icon_letters);
        if (row.empty() || row.size() != rows.front().size())
            fail(place, "an icon's rows are all of one length");
        if (std::max(row.size(), rows.size()) > Thing::most_icon_side)
            fail(place, "an icon is at most ", Thing::most_icon_side, " letters a side");
    }
    return rows;
}

Thing read_thing(const toml::node& node, const Pack& pack) {
    const TomlTable table(
        node, {"icon", "colour", "second_colour", "tool", "speed", "food", "damage", "armour"});
    Thing thing;
    const std::optional<std::string> icon = table.text("icon");
    thing.icon = icon ? table.at_key("icon", [&] { return read_icon(pack, *icon); })
                      : std::vector<std::string>{"....", ".+o.", ".o-.", "...."};
    thing.colour = read_colour(table, "colour").value_or(thing.colour);
    thing.second_colour = read_colour(table, "second_colour").value_or(colour_from_srgb(0x96693c));
    thing.tool = lower_case(table.text("tool").value_or(""));
    thing.speed = table.number("speed", 1, 100, 1);
    thing.food = table.whole("food", 0, 20, 0);
    thing.damage = table.whole("damage", 1, 100, 1);
    thing.armour = table.whole("armour", 0, 20, 0);
    return thing;
}

Recipe read_recipe(const toml::node& node, const Catalog& catalog) {
    const TomlTable table(node, {"makes", "count", "from", "top", "bottom"});
    const auto item = [&](std::string_view key, const std::string& name) {
        const Item named = table.at_key(key, [&] { return catalog.parse_item(name); });
        if (named.parcel != 0) table.reject(key, "a recipe cannot name a parcel");
        return named;
    };
    Recipe recipe;
    recipe.result = {item("makes", table.required_text("makes")),
                     table.whole("count", 1, stack_limit, 1)};
    recipe.shaped = table.find("from") == nullptr;
    if (!recipe.shaped && (table.find("top") != nullptr || table.find("bottom") != nullptr))
        table.reject("from", "a recipe has 'from', or the rows 'top' and 'bottom', not both");
    const auto read = [&](std::string_view key, std::size_t first, std::size_t most) {
        const std::vector<std::string> names = table.texts(key);
        if (names.size() > most) table.reject(key, concat("expected at most ", most, " items"));
        for (const std::string& name : names)
            recipe.ingredients[first++] = name.empty() ? Item() : item(key, name);
    };
    read("from", 0, crafting_cells);
    read("top", 0, crafting_side);
    read("bottom", crafting_side, crafting_side);
    if (recipe.cost().empty()) fail_at(node, "a recipe needs items in 'from', 'top' or 'bottom'");
    return recipe;
}

}  // namespace

std::vector<BlockType> read_block_types(const Pack& pack, TextureLoader& textures) {
    return read_definitions<BlockType>(pack, "blocks.toml", [&](const toml::node& node) {
        return read_block_type(node, pack, textures);
    });
}

std::vector<Thing> read_things(const Pack& pack) {
    return read_definitions<Thing>(pack, "items.toml",
                                   [&](const toml::node& node) { return read_thing(node, pack); });
}

std::vector<Recipe> read_recipes(const Pack& pack, const Catalog& catalog) {
    std::vector<Recipe> recipes =
        read_definitions<Recipe>(pack, "recipes.toml", [&](const toml::node& node) {
            Recipe recipe = read_recipe(node, catalog);
            recipe.line = node.source().begin.line;
            return recipe;
        });
    std::ranges::stable_sort(recipes, {}, &Recipe::line);
    return recipes;
}

std::vector<Guest> read_guests(const Pack& pack, const Catalog& catalog, std::size_t set) {
    return read_definitions<Guest>(pack, "guests.toml", [&](const toml::node& node) {
        return read_guest(node, catalog, set);
    });
}

std::vector<Place> read_places(const Pack& pack, const Catalog& catalog) {
    std::vector<Place> places = read_definitions<Place>(
        pack, "places.toml", [&](const toml::node& node) { return read_place(node, catalog); });
    for (Place& place : places) {
        try {
            catalog.parse(place.name);
        } catch (const Error& error) {
            fail(pack.locate("places.toml"), ":", place.line, ": ", error.what());
        }
        if (place.title.empty()) place.title = plain_name(place.name);
    }
    std::ranges::stable_sort(places, {}, &Place::line);
    return places;
}

std::vector<WorldType> read_world_types(const Pack& pack, const Catalog& catalog) {
    return read_definitions<WorldType>(pack, "worlds.toml", [&](const toml::node& node) {
        return read_world_type(node, catalog);
    });
}

}  // namespace inward::content
