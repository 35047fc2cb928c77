// What has changed between the recorded packs and today's, and what each change does alone.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "inward/generation/interiors.hpp"
#include "inward/verify/record.hpp"

namespace inward {

/// One script, texture or block type that has changed or gone.
struct PackEdit {
    std::string what;
    std::string pack;
    /// One of these two is empty.
    std::string file;
    std::string type;
};

class PackEdits {
public:
    PackEdits(const Catalog& was, const Catalog& is);

    const std::vector<PackEdit>& list() const { return list_; }
    /// The recorded packs with just this edit, and with every file and type that is new.
    Catalog with_only(const PackEdit& edit) const;

private:
    void compare_files(const Pack& pack);
    void compare_types();

    const Catalog& was_;
    const Catalog& is_;
    Sources old_sources_;
    Sources new_sources_;
    std::vector<PackEdit> list_;
};

/// Runs a recorded chunk's interior under another catalog, with the inputs that it had.
class Trial {
public:
    struct Result {
        /// The chunk's own type is not in the catalog.
        bool gone = false;
        /// The script's message, if it failed.
        std::string failure;
        /// Empty unless the script ran to its end.
        CellNames blocks;
    };

    Trial(const Catalog& was, Catalog other);

    Result run(Surroundings around);

private:
    const Catalog& was_;
    Catalog other_;
    Interiors interiors_;
};

}  // namespace inward
