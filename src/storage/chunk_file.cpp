#include "inward/storage/chunk_file.hpp"

#include <algorithm>
#include <functional>

#include "inward/storage/archive.hpp"

namespace inward {
namespace {

bool rising(const std::vector<Step>& steps) {
    return std::ranges::adjacent_find(steps, std::greater_equal()) == steps.end();
}

}  // namespace

std::string encode_chunk_file(const ChunkFile& file, const ChunkName& name) {
    return encode(file, name);
}

ChunkFile decode_chunk_file(std::string_view bytes, const ChunkName& name) {
    auto file = decode<ChunkFile>(bytes, name);
    const std::size_t edits = file.steps.size();
    if (file.palette_indices.size() != edits || file.stamps.size() != edits) {
        fail("its columns differ in length");
    }
    if (!rising(file.steps) || !rising(file.marks)) fail("its steps are out of order");
    for (std::size_t edit = 0; edit < edits; ++edit) {
        if (file.palette_indices[edit] >= file.palette.size())
            fail("a block is not in its palette");
        if (file.stamps[edit] == 0) fail("an edit has no stamp");
    }
    return file;
}

std::vector<ChunkName> marked_children(const ChunkFile& file, const ChunkName& name) {
    std::vector<ChunkName> children;
    for (const Step step : file.marks) {
        const auto edit = std::ranges::lower_bound(file.steps, step);
        const bool replaced = edit != file.steps.end() && *edit == step;
        children.push_back(
            child_name(name, step, replaced ? file.stamps[edit - file.steps.begin()] : 0));
    }
    return children;
}

}  // namespace inward
