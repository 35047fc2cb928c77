// What has changed between the recorded packs and today's, and those packs with some of it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "inward/content/catalog.hpp"
#include "inward/tools/verify/record.hpp"

namespace inward::tools {

/// One file, block type or generator that has changed, come or gone.
struct PackEdit {
    /// As in "the script mine/orb.lua changed, first at line 3".
    std::string what;
    /// Where to look. The line is 0 if it is not known.
    std::string location;
    int line = 0;

    std::string pack = {};
    /// One of these two is empty.
    std::vector<std::string> files = {};
    std::string type = {};
};

class PackEdits {
public:
    PackEdits(const content::Catalog& was, const content::Catalog& is);

    const std::vector<PackEdit>& list() const { return list_; }
    /// The recorded packs with just these edits, and with every script, texture, type and generator
    /// that is new. Nothing if that does not load, as when an edit needs another.
    std::optional<content::Catalog> with_only(std::span<const std::size_t> chosen) const;

private:
    void compare_files(const content::Pack& pack);
    void compare_file(const content::Pack& pack, const std::string& name);
    void compare_types();

    const content::Catalog& was_;
    const content::Catalog& is_;
    Sources old_sources_;
    Sources new_sources_;
    std::vector<PackEdit> list_;
};

}  // namespace inward::tools
