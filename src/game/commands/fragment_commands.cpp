// Commands that cut fragments from the world and put them back, and Lua that does the same.
#include "commands.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"
#include "inward/game/studio/models.hpp"
#include "working_level.hpp"

namespace inward::game {
namespace {

Int3 point_in(const Arguments& arguments, std::size_t first) {
    constexpr int farthest = generation::farthest_block - 1;
    Int3 point(0);
    for (int axis = 0; axis < 3; ++axis)
        point[axis] = arguments.whole(first + axis, -farthest, farthest);
    return point;
}

/// The world and the export folder, as one command reads and changes them.
class FragmentWork {
public:
    explicit FragmentWork(Console& console) : console_(console) {
        workshop.folder = game_.resources().export_folder();
        workshop.block_at = [this](Int3 block) { return level_[block]; };
    }

    content::Fragment cut(Int3 one, Int3 other) {
        const Int3 corner = glm::min(one, other);
        return {glm::max(one, other) - corner + 1, [&](Int3 at) { return level_[corner + at]; }};
    }

    content::Fragment load(const std::string& name) const {
        const bool on_disk = std::filesystem::path(name).is_absolute() || name.starts_with("./") ||
                             name.starts_with("../");
        if (on_disk && content::is_model_file(name) && !lower_case(name).ends_with(".vox"))
            return fragment_of(game_, content::read_model(name));
        const std::string path = on_disk ? name : path_for(name);
        const std::optional<std::string> bytes =
            on_disk ? read_file(name, content::max_pack_bytes) : read(path);
        if (!bytes) fail("there is no file ", quote(path));
        try {
            return bytes->starts_with("VOX ")
                       ? fragment_of(game_, content::decode_magica_voxel(*bytes))
                       : content::decode_fragment(*bytes, game_.catalog());
        } catch (const Error& error) {
            fail(path, ": ", error.what());
        }
    }

    bool is_from_magica_voxel(const std::string& name) const {
        return read(path_for(name)).value_or("").starts_with("VOX ");
    }

    Reply save(const content::Fragment& fragment, const std::string& name, Replace replace) {
        workshop.add_file(path_for(name), content::encode_fragment(fragment, game_.catalog()));
        Reply reply = finish(replace);
        reply["size"] = concat(fragment.size().x, 'x', fragment.size().y, 'x', fragment.size().z);
        return reply;
    }

    /// Writes the files and puts down the fragments. Those go through `paste`, so that a recording
    /// holds the blocks and needs no file.
    Reply finish(Replace replace, Reply reply = {}) {
        workshop.finish(replace);
        if (level_.edits_inside() > 0) {
            game_.notices().post(
                concat("The fragment leaves out ", sim::counted_edits(level_.edits_inside()),
                       " inside its blocks. 'carry copy' takes a block with all that is in it."));
        }
        for (const auto& [fragment, at] : workshop.placed) {
            const std::string bytes =
                to_hex_bytes(content::encode_fragment(fragment, game_.catalog()));
            const Reply pasted =
                console_.start(concat("paste ", at.x, ' ', at.y, ' ', at.z, ' ', bytes))
                    .value_or(Reply());
            if (!succeeded(pasted)) fail(pasted.value("error", ""));
        }
        for (const auto& file : workshop.files)
            reply["files"].push_back((workshop.folder / file.first).string());
        return reply;
    }

    generation::Workshop workshop;

private:
    /// A bare name is one in the export folder.
    static std::string path_for(const std::string& name) {
        const bool whole = name.find(':') != std::string::npos;
        return concat(whole ? "" : generation::export_prefix, name,
                      lower_case(name).ends_with(".vox") ? "" : ".vox");
    }

    std::optional<std::string> read(const std::string& path) const {
        if (path.starts_with(generation::export_prefix)) return workshop.read(path);
        const std::string file = path.substr(path.find(':') + 1);
        for (const content::Pack& pack :
             game_.catalog().edition(game_.catalog().newest_edition())) {
            if (lower_case(path).starts_with(pack.id() + ':') && pack.has(file))
                return std::string(pack.bytes(file));
        }
        return std::nullopt;
    }

    Console& console_;
    Game& game_ = console_.game();
    WorkingLevel level_{game_};
};

Reply run_lua(Console& console, const Arguments& arguments) {
    Game& game = console.game();
    FragmentWork work(console);
    const std::string result =
        generation::LandscapeScript(game.catalog(), game.catalog().newest_edition(),
                                    game.printed().reporter())
            .run_line(arguments[0], game.facts().seed, work.workshop);
    return work.finish(arguments.replace(), result.empty() ? Reply() : Reply{{"result", result}});
}

Reply save_fragment(Console& console, const Arguments& arguments) {
    const std::string crop = arguments.size() > 7 ? lower_case(arguments[7]) : "false";
    if (crop != "true" && crop != "false") fail("expected true or false, not ", quote(crop));
    FragmentWork work(console);
    const Int3 first = point_in(arguments, 0);
    const content::Fragment box = work.cut(first, point_in(arguments, 3));
    if (std::ranges::count(box.palette(), air_cell) == std::ssize(box.palette()))
        console.game().notices().post("There is only air in that box.");
    return work.save(crop == "true" ? box.cropped() : box,
                     arguments.size() > 6 ? arguments[6] : "untitled", arguments.replace());
}

Reply crop_fragment(Console& console, const Arguments& arguments) {
    FragmentWork work(console);
    if (work.is_from_magica_voxel(arguments[0]))
        fail(arguments[0], " is MagicaVoxel's, and cropping would write another format over it");
    return work.save(work.load(arguments[0]).cropped(), arguments[0], Replace::yes);
}

Reply place_fragment(Console& console, const Arguments& arguments) {
    const Int3 corner = point_in(arguments, 1);
    const int turns = arguments.size() > 4 ? arguments.whole(4, 0, 3) : 0;
    FragmentWork work(console);
    const content::Fragment fragment = work.load(arguments[0]);
    work.workshop.placed.push_back(
        {content::Fragment::Turned(fragment, turns, console.game().catalog()).copy(), corner});
    return work.finish(Replace::no);
}

Reply paste(Game& game, const Arguments& arguments) {
    const std::optional<std::string> bytes = parse_hex_bytes(arguments[3]);
    if (!bytes) fail("expected the bytes of a .vox file, as hex digits");
    WorkingLevel level(game);
    level.paste(content::decode_fragment(*bytes, game.catalog()), point_in(arguments, 0));
    tell_of_discarded(game, level.edits_inside());
    return {};
}

}  // namespace

void add_fragment_commands(Console& console, Game& game) {
    const auto with_console = [&console](Reply (*run)(Console&, const Arguments&)) {
        return std::bind_front(run, std::ref(console));
    };
    console.add({"position", "the eye's block, as fragments count", [&](const Arguments&) {
                     const Int3 at =
                         WorkingLevel(game).origin() + cell_at(game.player().eye.offset);
                     return Reply{{"position", {at.x, at.y, at.z}}};
                 }});
    console.add({"paste X Y Z HEX", "puts down a fragment that is given as bytes",
                 [&](const Arguments& arguments) { return paste(game, arguments); }});
    console.add({"lua CODE [--replace]", "runs a line with a generator's functions",
                 with_console(run_lua), Reach::outside});
    console.add({"fragment.save X1 Y1 Z1 X2 Y2 Z2 [FILE] [CROP] [--replace]",
                 "writes a box of blocks to the export folder", with_console(save_fragment),
                 Reach::outside});
    console.add({"fragment.crop FILE", "trims the air from around an exported fragment",
                 with_console(crop_fragment), Reach::outside});
    console.add({"fragment.place FILE X Y Z [TURNS]", "puts a fragment down by its least corner",
                 with_console(place_fragment), Reach::outside});
}

}  // namespace inward::game
