// Commands that cut fragments from the world and put them back, and Lua that does the same.
#include <map>
#include <set>

#include "commands.hpp"
#include "inward/core/text.hpp"

namespace inward::game {
namespace {

/// Keeps a slip of the finger from generating half a world.
constexpr int farthest_from_the_eye = 1024;

/// Blocks of the working level by their coordinates. Those are a landscape's own if the player is
/// among its blocks, and otherwise count from the corner of the eye's chunk.
class WorkingLevel {
public:
    explicit WorkingLevel(Game& game) : world_(game.world()), centre_(game.player().eye.chunk) {
        const generation::Surroundings around =
            world_.generator().surroundings(*world_.identify(*centre_).site);
        if (!around.realm || around.block() != realm_cell) return;
        const content::Landscape& landscape =
            *game.catalog().landscape_in(around.realm_block(*around.realm).type);
        if (around.realm->depth == landscape.levels - 1) origin_ = around.realm->corner;
    }

    Int3 origin() const { return origin_; }

    /// Null beyond the root.
    const world::NodeRef& chunk_with(Int3 block) {
        if (glm::length(Vec3(block) - Vec3(origin_)) > farthest_from_the_eye)
            fail("a block must be within ", farthest_from_the_eye, " of the player");
        const Int3 offset = chunk_of(block - origin_);
        const auto [entry, is_new] = chunks_.try_emplace({offset.y, offset.z, offset.x});
        if (is_new) entry->second = centre_->beside(offset);
        return entry->second;
    }

    /// Air for whatever no fragment can hold.
    Cell operator[](Int3 block) {
        const world::NodeRef& chunk = chunk_with(block);
        if (!chunk) return air_cell;
        const Cell cell = (*world_.load(*chunk))[Step(block)];
        count_edits_inside(*chunk, Step(block));
        return cell == realm_cell || cell == error_cell ? air_cell : cell;
    }

    /// Inside the blocks that have been read or pasted over.
    std::size_t edits_inside() const { return edits_inside_; }

    void paste(const content::Fragment& fragment, Int3 corner) {
        std::vector<world::World::Replacements> edits;
        const Int3 last = corner + fragment.size() - 1;
        for_each_cell(chunk_of(corner), chunk_of(last), [&](Int3 chunk) {
            const Int3 first = chunk * chunk_side;
            std::vector<world::World::Replacement> cells;
            for_each_cell(
                glm::max(first, corner), glm::min(first + chunk_side - 1, last), [&](Int3 at) {
                    const Cell cell = fragment[at - corner];
                    if (cell != air_cell)
                        cells.push_back({Step(at), cell == struct_air_cell ? air_cell : cell});
                });
            if (cells.empty()) return;
            const world::NodeRef& node = chunk_with(first);
            if (!node) fail("the fragment would reach outside the root");
            for (const world::World::Replacement& cell : cells)
                count_edits_inside(*node, cell.step);
            edits.push_back({node, std::move(cells)});
        });
        world_.replace(edits);
    }

private:
    void count_edits_inside(world::Node& chunk, Step step) {
        if (edits_inside_ >= sim::most_edits_counted || !world_.load(chunk)->marked[step] ||
            !counted_.emplace(&chunk, step).second)
            return;
        edits_inside_ +=
            world_.edits_inside(*chunk.child(step), sim::most_edits_counted - edits_inside_);
    }

    world::World& world_;
    world::NodeRef centre_;
    Int3 origin_{0};
    std::map<std::array<int, 3>, world::NodeRef> chunks_;
    std::set<std::pair<const world::Node*, Step>> counted_;
    std::size_t edits_inside_ = 0;
};

Int3 point_in(const Arguments& arguments, std::size_t first) {
    Int3 point(0);
    for (int axis = 0; axis < 3; ++axis)
        point[axis] =
            arguments.whole(first + axis, -generation::farthest_block, generation::farthest_block);
    return point;
}

/// Runs Lua with the world and the export folder in reach. Whatever it places goes through `paste`,
/// so that a recording holds the blocks and needs no file.
Reply run_in_workshop(Console& console, std::string_view code, Replace replace) {
    Game& game = console.game();
    WorkingLevel level(game);
    generation::Workshop workshop;
    workshop.folder = game.resources().export_folder();
    workshop.block_at = [&](Int3 block) { return level[block]; };
    const std::string result =
        generation::LandscapeScript(game.catalog(), game.catalog().edition_count() - 1,
                                    game.printed().reporter())
            .run_line(code, game.facts().seed, workshop);
    workshop.finish(replace);
    if (level.edits_inside() > 0) {
        game.notices().post(
            concat("The fragment leaves out ", sim::counted_edits(level.edits_inside()),
                   " inside its blocks. 'carry copy' takes a block with all that is in it."));
    }
    for (const auto& [fragment, at] : workshop.placed) {
        const Reply pasted =
            console
                .start(concat("paste ", at.x, ' ', at.y, ' ', at.z, ' ',
                              to_hex_bytes(content::encode_fragment(fragment, game.catalog()))))
                .value_or(Reply());
        if (!succeeded(pasted)) fail(pasted.value("error", ""));
    }
    Reply reply;
    if (!result.empty()) reply["result"] = result;
    for (const auto& file : workshop.files)
        reply["files"].push_back((workshop.folder / file.first).string());
    return reply;
}

/// The same for Lua that the player did not write, so a place in it would tell them nothing.
Reply run_for_command(Console& console, std::string_view code, Replace replace = Replace::no) {
    constexpr std::string_view place = "lua:1: ";
    try {
        return run_in_workshop(console, code, replace);
    } catch (const Error& error) {
        const std::string_view message = error.what();
        fail(message.substr(message.starts_with(place) ? place.size() : 0));
    }
}

/// As Lua that gives it back, whatever it holds.
std::string lua_text(std::string_view text) {
    std::string quoted = "'";
    for (const char letter : text) quoted += concat("\\x", to_hex_bytes({&letter, 1}));
    return quoted + "'";
}

std::string lua_point(Int3 point) {
    return concat('{', point.x, ',', point.y, ',', point.z, '}');
}

/// A bare name is one in the export folder.
std::string fragment_path(const std::string& name) {
    const bool whole = name.find(':') != std::string::npos;
    return lua_text(
        concat(whole ? "" : "export:", name, lower_case(name).ends_with(".vox") ? "" : ".vox"));
}

constexpr std::string_view give_size = " return table.concat(it.size, 'x')";

Reply with_size(Reply reply) {
    reply["size"] = reply["result"];
    reply.erase("result");
    return reply;
}

}  // namespace

void add_fragment_commands(Console& console, Game& game) {
    console.add({"position", "the eye's block, as fragments count", [&](const Arguments&) {
                     const Int3 at =
                         WorkingLevel(game).origin() + cell_at(game.player().eye.offset);
                     return Reply{{"position", {at.x, at.y, at.z}}};
                 }});
    console.add({"paste X Y Z HEX", "puts down a fragment that is given as bytes",
                 [&](const Arguments& arguments) {
                     const std::optional<std::string> bytes = parse_hex_bytes(arguments[3]);
                     if (!bytes) fail("expected the bytes of a .vox file, as hex digits");
                     const content::Catalog& catalog = game.catalog();
                     WorkingLevel level(game);
                     level.paste(
                         content::decode_fragment(*bytes, catalog, catalog.edition_count() - 1),
                         point_in(arguments, 0));
                     tell_of_discarded(game, level.edits_inside());
                     return Reply();
                 }});
    console.add({"lua CODE [--replace]", "runs a line with a generator's functions",
                 [&](const Arguments& arguments) {
                     return run_in_workshop(console, arguments[0], arguments.replace());
                 },
                 Reach::outside});
    console.add(
        {"fragment.save X1 Y1 Z1 X2 Y2 Z2 [FILE] [CROP] [--replace]",
         "writes a box of blocks to the export folder",
         [&](const Arguments& arguments) {
             const std::string crop = arguments.size() > 7 ? lower_case(arguments[7]) : "false";
             if (crop != "true" && crop != "false")
                 fail("expected true or false, not ", quote(crop));
             return with_size(run_for_command(
                 console,
                 concat("local it = generation.create_fragment(", lua_point(point_in(arguments, 0)),
                        ',', lua_point(point_in(arguments, 3)), ',', crop,
                        ") generation.save_fragment(it, ",
                        fragment_path(arguments.size() > 6 ? arguments[6] : "untitled"), ")",
                        give_size),
                 arguments.replace()));
         },
         Reach::outside});
    console.add({"fragment.crop FILE", "trims the air from around an exported fragment",
                 [&](const Arguments& arguments) {
                     const std::string path = fragment_path(arguments[0]);
                     return with_size(run_for_command(
                         console,
                         concat("local it = generation.load_fragment(", path,
                                ") it:crop() generation.save_fragment(it, ", path, ")", give_size),
                         Replace::yes));
                 },
                 Reach::outside});
    console.add({"fragment.place FILE X Y Z [TURNS]", "puts a fragment down by its least corner",
                 [&](const Arguments& arguments) {
                     return run_for_command(
                         console, concat("generation.load_fragment(", fragment_path(arguments[0]),
                                         "):place(", lua_point(point_in(arguments, 1)), ',',
                                         arguments.size() > 4 ? arguments.whole(4, 0, 3) : 0, ")"));
                 },
                 Reach::outside});
}

}  // namespace inward::game
