#include "pack_parts.hpp"

#include <algorithm>

#include "inward/content/models/model_files.hpp"
#include "inward/core/text.hpp"

namespace inward::content {
namespace {

constexpr std::size_t most_pieces_of_a_part = 512;

class PartWriter {
public:
    PartWriter(std::string pack, std::string part)
        : pack_(std::move(pack)), part_(std::move(part)) {}

    /// Adds its scripts to the files, and returns its tables of `blocks.toml`.
    std::string write(const Model& model, const BlockNames& names, Pack::Files& files) {
        const auto make = [&](const Model::Fillings& cells) { return piece_of(cells); };
        std::vector<Model::Filling> of_palette{0};
        for (const Material& material : model.palette().subspan(1)) {
            const bool own = material.name.starts_with("inward:") ||
                             material.name.starts_with("core:") ||
                             material.name.starts_with(pack_ + ':');
            const BlockMatch match = own ? BlockMatch{material.name} : names.match(material);
            const Model::Filling block = filling_of(match.block);
            of_palette.push_back(match.shape.empty() ? block : make(filled_in(match.shape, block)));
        }
        std::string tables = define(part_, script_of(model.nest(of_palette, make)), files);
        for (const auto& [script, name] : pieces_)
            tables += define(name, script, files) + "hidden = true\n";
        return tables;
    }

private:
    Model::Filling filling_of(const std::string& block) {
        const auto found = std::ranges::find(blocks_, block);
        if (found != blocks_.end()) return static_cast<Model::Filling>(found - blocks_.begin());
        blocks_.push_back(block);
        return static_cast<Model::Filling>(blocks_.size() - 1);
    }

    Model::Filling piece_of(const Model::Fillings& cells) {
        const auto piece =
            pieces_.try_emplace(script_of(cells), concat(part_, '_', pieces_.size() + 1)).first;
        if (pieces_.size() > most_pieces_of_a_part)
            fail("it is over a part's limit of ", most_pieces_of_a_part, " different chunks");
        return filling_of(concat(pack_, ':', piece->second));
    }

    std::string script_of(const Model::Fillings& cells) const {
        std::string script = "return function(chunk)\n";
        for (int first = 0, end = 1; first < chunk_cells; first = end++) {
            while (end % chunk_side != 0 && cells[end] == cells[first]) ++end;
            if (cells[first] == 0) continue;
            const Step step(first);
            script += concat("    chunk:box(", step.x(), ", ", step.y(), ", ", step.z(), ", ",
                             Step(end - 1).x(), ", ", step.y(), ", ", step.z(), ", ",
                             std::quoted(blocks_[cells[first]]), ")\n");
        }
        return script + "end\n";
    }

    static std::string define(const std::string& name, const std::string& script,
                              Pack::Files& files) {
        const std::string file = concat("parts/", name, ".lua");
        if (!files.try_emplace(file, script).second)
            fail("it needs the name ", file, ", which is taken");
        return concat("\n[", name, "]\ninterior = \"", file,
                      "\"\nopacity = 0.3\nlandmark = true\nambient = 0.6\n");
    }

    std::string pack_;
    std::string part_;
    std::vector<std::string> blocks_{"core:air"};
    /// Their names, by their scripts.
    std::map<std::string, std::string> pieces_;
};

}  // namespace

Pack with_parts_as_blocks(Pack pack, const Pack& built_in) {
    std::vector<std::string> parts;
    for (const auto& [file, bytes] : pack.files()) {
        if (lower_case(file).starts_with("parts/") && is_model_file(file)) parts.push_back(file);
    }
    if (parts.empty() || pack.manifest() != "pack.toml") return pack;
    BlockNames names;
    names.add_tables_of(built_in);
    names.add_tables_of(pack);
    Pack::Files files = pack.files();
    std::string tables = pack.has("blocks.toml") ? pack.text("blocks.toml") : "";
    for (const std::string& file : parts) {
        const std::string name = lower_case(std::filesystem::path(file).stem().string());
        const Model model = read_model(pack.locate(file));
        try {
            if (!is_identifier(name)) fail("name it with letters, digits and underscores");
            tables += PartWriter(pack.id(), name).write(model, names, files);
        } catch (const Error& error) {
            fail(pack.locate(file), ": ", error.what());
        }
        files.erase(file);
    }
    std::erase_if(files, [](const auto& file) { return lower_case(file.first) == "blocks.toml"; });
    files["blocks.toml"] = tables;
    return {std::move(files), pack.locate("")};
}

}  // namespace inward::content
