#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "generator_paths.hpp"
#include "ignored_input.hpp"
#include "inward/core/error.hpp"
#include "inward/core/near_name.hpp"
#include "inward/core/text.hpp"

namespace inward::content {
namespace {
namespace unread_files {

constexpr auto definitions = std::to_array<std::string_view>(
    {"pack.toml", "blocks.toml", "items.toml", "recipes.toml", "worlds.toml", "guests.toml",
     "places.toml", "creatures.toml", "imports.toml"});
constexpr auto generator_parts =
    std::to_array<std::string_view>({"script.lua", "biomes.toml", "structures.toml", "ores.json"});

bool is_for_people(std::string_view path) {
    constexpr auto beginnings = std::to_array<std::string_view>(
        {"authors", "changelog", "copying", "credits", "licence", "license", "notice", "readme"});
    const std::string_view name = split(path, '/').back();
    return path.starts_with("doc/") || path.starts_with("docs/") || path.ends_with(".md") ||
           path.ends_with(".record") ||
           std::ranges::any_of(beginnings, [&](auto start) { return name.starts_with(start); });
}

/// The quoted texts in scripts and definitions, any of which may name a file. A script can work a
/// name out, so this errs towards silence.
class QuotedNames {
public:
    void add(std::string_view line) {
        for (std::size_t at = 0; (at = line.find_first_of("\"'[", at)) != std::string_view::npos;) {
            const bool bracketed = line.substr(at).starts_with("[[");
            const std::size_t begin = at + (bracketed ? 2 : 1);
            const std::size_t end = line.find(bracketed ? ']' : line[at], begin);
            const bool is_quote = bracketed || line[at] != '[';
            if (is_quote && end != std::string_view::npos)
                add_name(line.substr(begin, end - begin), line.substr(end + 1));
            at = begin;  // An apostrophe in a comment must not hide what follows it.
        }
    }

    bool may_name_whole(std::string_view path) const {
        if (whole_.contains(path) || whole_.contains(path.substr(0, path.rfind('.')))) return true;
        for (std::size_t size = 1; size < path.size(); ++size) {
            if (beginnings_.contains(path.substr(0, size))) return true;
        }
        return false;
    }

    /// Also from any of its folders.
    bool may_name(std::string_view path) const {
        for (; !may_name_whole(path); path.remove_prefix(path.find('/') + 1)) {
            if (path.find('/') == std::string_view::npos) return false;
        }
        return true;
    }

private:
    void add_name(std::string_view text, std::string_view rest_of_line) {
        text.remove_prefix(text.find(':') + 1);
        if (text.starts_with('/')) text.remove_prefix(1);
        const bool goes_on =
            trim(rest_of_line.substr(rest_of_line.starts_with(']') ? 1 : 0)).starts_with("..") ||
            text.find('%') != std::string_view::npos;
        (goes_on ? beginnings_ : whole_).emplace(text.substr(0, text.find('%')));
        if (goes_on) whole_.emplace(text);
    }

    std::set<std::string, std::less<>> whole_;
    std::set<std::string, std::less<>> beginnings_;
};

class Finder {
public:
    explicit Finder(std::span<const Pack> all) : all_(all) {
        for (const Pack& reader : all) {
            for (const auto& [file, bytes] : reader.files())
                gather(reader, lower_case(file), bytes);
        }
    }

    /// Empty if something may read it.
    std::string why_unread(const Pack& pack, const std::string& path) const {
        if (is_for_people(path) || std::ranges::count(definitions, path) > 0) return "";
        if (pack.from_voxelcore() && is_voxelcores(path)) return "";
        if (const std::optional<GeneratorFile> file = GeneratorFile::at(path))
            return why_unread(pack, *file, path);
        if (path.starts_with("generators/") && path.ends_with(".toml") &&
            std::ranges::count(path, '/') == 1)
            return "";
        if (is_named(path, names_in_.at(&pack))) return "";
        if (path.ends_with(".lua"))
            return "no block, creature or pack names this script, and no script requires it";
        return nothing_reads(path, definitions);
    }

private:
    void gather(const Pack& reader, const std::string& path, std::string_view bytes) {
        if (!is_text_file(path)) return;
        const std::string text = lower_case(clean_text(bytes));
        for (const std::string_view line : split(text, '\n')) {
            names_.add(line);
            names_in_[&reader].add(line);
            if (path == "blocks.toml" || path == "creatures.toml" || path == "pack.toml")
                modules_.add(line);
            if (path.ends_with(".lua")) gather_module(line.substr(0, line.find("--")));
        }
    }

    void gather_module(std::string_view code) {
        constexpr std::string_view call = "require";
        if (code.find(call) == std::string_view::npos) return;
        code.remove_prefix(code.find(call) + call.size());
        if (is_identifier(code.substr(0, 1))) return;
        modules_.add(code);
        const bool quoted = code.find_first_of("\"'") == code.find_first_not_of("( \t");
        computes_modules_ |= code.empty() || !quoted || code.find("..") != std::string_view::npos;
    }

    /// A block's name is often that of its script, so not every quoted text counts for those.
    /// Only the scripts that are `near` a file can name it by less than its whole path.
    bool is_named(std::string_view path, const QuotedNames& near) const {
        if (!path.ends_with(".lua") || computes_modules_ || modules_.may_name(path)) {
            if (names_.may_name_whole(path) || near.may_name(path)) return true;
        }
        // These are for packs that may not be loaded.
        return path.ends_with(".lua") && (path.starts_with("lib/") || path.starts_with("modules/"));
    }

    static bool is_voxelcores(std::string_view path) {
        const bool block = path.starts_with("blocks/") && path.ends_with(".json") &&
                           std::ranges::count(path, '/') == 1;
        return block || is_skipped(path) || path == "package.json" || path == "content.json" ||
               path == "icon.png" || (path.starts_with("textures/") && path.ends_with(".png"));
    }

    std::string why_unread(const Pack& pack, const GeneratorFile& file,
                           const std::string& path) const {
        if (std::ranges::none_of(all_, [&](const Pack& any) { return any.has(file.settings()); }))
            return concat("no loaded pack has ", file.settings(), ", so nothing reads this file");
        if (file.name == "biomes.toml" || file.name == "structures.toml") return "";
        if (file.name == "script.lua") {
            return pack.has(file.settings()) || modules_.may_name(path)
                       ? ""
                       : concat("only the pack that has ", file.settings(), " gives its script");
        }
        if (const std::optional<std::string> picture = heightmap_file(pack, file.generator)) {
            const std::string facts = scale_file_beside(*picture);
            if (path == *picture || path == facts) return "";
            if (path == picture->substr(0, picture->rfind('.')) + ".json")
                return "nothing reads this file; in a pack, a picture's scale is in 'planet.json'";
        }
        if (file.name.starts_with("fragments/") && file.name.ends_with(".vox")) {
            return is_declared(file) || names_.may_name(split(path, '/').back())
                       ? ""
                       : "structures.toml does not declare this fragment, so nothing reads it";
        }
        return is_named(path, names_) ? "" : nothing_reads(file.name, generator_parts);
    }

    bool is_declared(const GeneratorFile& fragment) const {
        const std::string list = fragment.beside("structures.toml");
        for (const Pack& pack : all_) {
            if (!pack.has(list)) continue;
            const Datum structures = read_datum(pack, list);
            for (const auto& [name, structure] : structures.fields()) {
                if (fragment.name == concat("fragments/", lower_case(name), ".vox")) return true;
            }
        }
        return false;
    }

    /// Editors add endings, as in `recipes.toml.txt`.
    static std::string nothing_reads(std::string_view path,
                                     std::span<const std::string_view> usual) {
        const std::string_view stem = path.substr(0, path.rfind('.'));
        std::string near = suggestion_for(path, usual);
        for (const std::string& other : {std::string(stem), concat(stem, ".toml")}) {
            if (near.empty()) near = suggestion_for(other, usual);
        }
        return "nothing reads this file" + near;
    }

    std::span<const Pack> all_;
    QuotedNames names_;
    std::map<const Pack*, QuotedNames> names_in_;
    /// Those that the definitions have, or that follow `require`.
    QuotedNames modules_;
    bool computes_modules_ = false;
};

}  // namespace unread_files
}  // namespace

void warn_of_unread_files(std::span<const Pack> packs, InputWarnings& warnings) {
    const unread_files::Finder finder(packs);
    for (const Pack& pack : packs) {
        for (const auto& [file, bytes] : pack.files()) {
            const std::string path = lower_case(file);
            try {
                const std::string cause = pack.bytes(path).data() != bytes.data()
                                              ? "another file has this name but for its letter "
                                                "case, and may be read instead"
                                              : finder.why_unread(pack, path);
                if (!cause.empty()) warnings.push_back({pack.locate(file), 0, cause});
            } catch (const Error&) {
                continue;  // The reader of that generator says what is wrong with it.
            }
        }
    }
}

}  // namespace inward::content
