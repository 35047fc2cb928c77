#include "edits.hpp"

#include <algorithm>
#include <charconv>
#include <iomanip>
#include <map>
#include <set>

#include "inward/core/text.hpp"
#include "observe.hpp"
#include "sources.hpp"

namespace inward::tools {
namespace {

std::string_view matter_word(content::Matter matter) {
    return matter == content::Matter::liquid ? "liquid"
           : matter == content::Matter::soft ? "soft"
                                             : "solid";
}

std::string interior_words(const content::BlockType& type) {
    return type.interior.empty() ? "none" : lower_case(type.interior);
}

/// As `blocks.toml` would give it.
std::string texture_words(const content::BlockType& type) {
    if (!type.textured()) return "none";
    std::vector<std::string> names;
    for (const content::TextureFile& face : type.textures)
        names.push_back(concat(std::quoted(lower_case(face.name))));
    if (std::ranges::count(names, names[0]) == face_count) return names[0];
    for (int face = 0; face < face_count; ++face)
        names[face] = concat(content::face_keys[face], " = ", names[face]);
    return concat("{ ", join(names, ", "), " }");
}

std::string form_words(const content::BlockType& type) {
    const Int3 size = type.shape.size;
    return concat("size = [", size.x, ", ", size.y, ", ", size.z, "], turns = ",
                  type.shape.turning != content::Shape::Turning::none ? "true" : "false");
}

/// The keys that a sculpture's parts take their looks from, but for those that need not be given.
std::vector<std::string> look_keys(const content::BlockType& type) {
    content::BlockType plain;
    if (type.textured()) plain.set_textures(type.textures);
    const auto exactly = [](float value) {
        std::array<char, 32> text{};
        return std::string(text.data(), std::to_chars(text.begin(), text.end(), value).ptr);
    };
    std::vector<std::string> keys;
    if (type.rgb != plain.rgb)
        keys.push_back(
            concat("colour = '#", std::hex, std::setfill('0'), std::setw(6), type.rgb, '\''));
    if (type.opacity != plain.opacity) keys.push_back("opacity = " + exactly(type.opacity));
    if (type.glow != plain.glow) keys.push_back("glow = " + exactly(type.glow));
    if (type.tinted) keys.emplace_back("tinted = true");
    return keys;
}

std::string look_words(const content::BlockType& type) {
    return look_keys(type).empty() ? "plain" : join(look_keys(type), ", ");
}

/// A line of `blocks.toml`, with all of a type that generation reads.
std::string definition_of(const content::BlockType& type) {
    std::string line = concat(type.name.substr(type.name.find(':') + 1), " = { matter = '",
                              matter_word(type.matter), "', ", form_words(type));
    for (const std::string& key : look_keys(type)) line += ", " + key;
    if (!type.interior.empty()) line += concat(", interior = ", std::quoted(type.interior));
    if (type.textured()) line += ", texture = " + texture_words(type);
    return line + " }\n";
}

int first_changed_line(const std::string& was, const std::string& is) {
    return 1 + static_cast<int>(std::count(is.begin(), std::ranges::mismatch(was, is).in2, '\n'));
}

/// The generator that a file defines or belongs to. Empty for any other file.
std::string generator_of(std::string_view file) {
    constexpr std::string_view folder = "generators/";
    if (!file.starts_with(folder)) return "";
    file.remove_prefix(folder.size());
    const std::string_view entry = file.substr(0, file.find('/'));
    const std::string_view ending = entry == file ? ".toml" : ".files";
    return entry.ends_with(ending) ? std::string(entry.substr(0, entry.size() - ending.size()))
                                   : "";
}

Sources files_of(const content::Catalog& catalog) {
    Sources files;
    for (const content::Pack& pack : catalog.packs()) files[pack.id()] = pack.files();
    return files;
}

/// Those of `blocks.toml`. Any other changes with its own file.
std::vector<content::BlockType> types_from_packs(const content::Catalog& catalog) {
    std::vector<content::BlockType> types;
    for (const content::BlockType& type :
         catalog.types().subspan(static_cast<std::size_t>(BlockId::first_from_packs))) {
        const std::string own_file =
            concat("blocks/", type.name.substr(type.name.find(':') + 1), ".json");
        if (!type.realm && !catalog.packs()[type.pack].has(own_file)) types.push_back(type);
    }
    return types;
}

const std::string& pack_id(const content::BlockType& type, const content::Catalog& catalog) {
    return catalog.packs()[type.pack].id();
}

}  // namespace

PackEdits::PackEdits(const content::Catalog& was, const content::Catalog& is)
    : was_(was), is_(is), old_sources_(files_of(was)), new_sources_(sources_of(is, old_sources_)) {
    for (const content::Pack& pack : is.packs()) compare_files(pack);
    compare_types();
}

void PackEdits::compare_files(const content::Pack& pack) {
    const content::Pack::Files& before = old_sources_[pack.id()];
    const content::Pack::Files& after = new_sources_.at(pack.id());
    std::set<std::string> names;
    for (const content::Pack::Files* const files : {&before, &after}) {
        for (const auto& [name, bytes] : *files) names.insert(name);
    }
    // A generator comes and goes with all its files.
    std::map<std::string, std::vector<std::string>> removed;
    for (const std::string& name : names) {
        const std::string generator = generator_of(name);
        const std::string settings = concat("generators/", generator, ".toml");
        if (before.contains(settings) == after.contains(settings)) {
            compare_file(pack, name);
        } else if (before.contains(settings)) {
            removed[generator].push_back(name);
        }
    }
    for (auto& [generator, files] : removed) {
        list_.push_back({concat("the generator ", pack.id(), ':', generator, " was removed"),
                         pack.locate(concat("generators/", generator, ".toml")), 0, pack.id(),
                         std::move(files)});
    }
}

void PackEdits::compare_file(const content::Pack& pack, const std::string& name) {
    if (name == "blocks.toml" || name == "worlds.toml" || name == "pack.toml" ||
        name == "package.json")
        return;
    const auto find = [&](const Sources& sources) {
        const content::Pack::Files& files = sources.at(pack.id());
        return files.contains(name) ? &files.at(name) : nullptr;
    };
    const std::string* const was = find(old_sources_);
    const std::string* const is = find(new_sources_);
    if (was != nullptr && is != nullptr && *was == *is) return;
    const bool script = name.ends_with(".lua");
    const bool texture = name.ends_with(".png") && !name.starts_with("generators/");
    // What only new things use is new itself, and a texture that has gone is a change in its types.
    const bool replaces_no_script = script && !name.starts_with("generators/");
    if (was == nullptr && (replaces_no_script || texture || name.starts_with("blocks/"))) return;
    if (is == nullptr && texture && !pack.from_voxelcore()) return;

    const bool is_text = content::is_text_file(name);
    const int line = was != nullptr && is != nullptr && is_text ? first_changed_line(*was, *is) : 0;
    const std::string how = was == nullptr  ? "was added"
                            : is == nullptr ? "was removed"
                            : script        ? concat("changed, first at line ", line)
                                            : "changed";
    const std::string_view noun = script ? "script" : texture ? "texture" : "file";
    list_.push_back({concat("the ", noun, ' ', pack.locate(name), ' ', how),
                     pack.locate(name),
                     line,
                     pack.id(),
                     {name}});
}

void PackEdits::compare_types() {
    for (const content::BlockType& was : types_from_packs(was_)) {
        const std::string& pack = pack_id(was, was_);
        const std::string file =
            std::ranges::find(is_.packs(), pack, &content::Pack::id)->locate("blocks.toml");
        const std::optional<Cell> cell = find_cell(is_, was.name);
        if (!cell) {
            list_.push_back(
                {concat("the type ", was.name, " was removed"), file, 0, pack, {}, was.name});
            continue;
        }
        const content::BlockType& is = is_[*cell];
        std::vector<std::string> changes;
        if (was.matter != is.matter) {
            changes.push_back(concat("its matter was ", matter_word(was.matter), ", is ",
                                     matter_word(is.matter)));
        }
        if (interior_words(was) != interior_words(is)) {
            changes.push_back(
                concat("its interior was ", interior_words(was), ", is ", interior_words(is)));
        }
        if (texture_words(was) != texture_words(is)) {
            changes.push_back(
                concat("its texture was ", texture_words(was), ", is ", texture_words(is)));
        }
        if (form_words(was) != form_words(is))
            changes.push_back(concat("it had ", form_words(was), ", and has ", form_words(is)));
        if (look_words(was) != look_words(is))
            changes.push_back(concat("its look was ", look_words(was), ", is ", look_words(is)));
        if (changes.empty()) continue;
        list_.push_back(
            {concat("the type ", was.name, " changed in ", file, ": ", join(changes, "; ")),
             file,
             0,
             pack,
             {},
             was.name});
    }
}

std::optional<content::Catalog> PackEdits::with_only(std::span<const std::size_t> chosen) const {
    Sources mixed = new_sources_;
    std::set<std::string> renewed_types;
    for (std::size_t number = 0; number < list_.size(); ++number) {
        const PackEdit& edit = list_[number];
        const bool made = std::ranges::count(chosen, number) > 0;
        if (made) renewed_types.insert(edit.type);
        const content::Pack::Files& before = old_sources_.at(edit.pack);
        for (const std::string& file : edit.files) {
            if (!made && before.contains(file)) mixed[edit.pack][file] = before.at(file);
            if (!made && !before.contains(file)) mixed[edit.pack].erase(file);
        }
    }
    for (auto& [id, files] : mixed) {
        files["blocks.toml"].clear();
        files.erase("worlds.toml");
    }
    const auto define = [&](const content::BlockType& type, const content::Catalog& catalog) {
        const content::Pack& pack = catalog.packs()[type.pack];
        content::Pack::Files& files = mixed[pack.id()];
        files["blocks.toml"] += definition_of(type);
        // A type may still name a removed file, and a catalog would refuse that.
        if (!type.interior.empty())
            files.try_emplace(lower_case(type.interior), "error 'it was removed'");
        for (const content::TextureFile& face : type.textures) {
            if (face.texture) files.try_emplace(lower_case(face.name), pack.bytes(face.name));
        }
    };
    for (const content::BlockType& type : types_from_packs(was_)) {
        if (!renewed_types.contains(type.name)) define(type, was_);
    }
    for (const content::BlockType& type : types_from_packs(is_)) {
        if (renewed_types.contains(type.name) || !find_cell(was_, type.name)) define(type, is_);
    }

    try {
        std::vector<content::Pack> packs;
        for (auto& [id, files] : mixed) packs.emplace_back(std::move(files), id);
        return content::Catalog(std::move(packs), was_.algorithms());
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace inward::tools
