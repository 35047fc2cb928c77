#include "inward/content/models/model_files.hpp"

#include <algorithm>

#include "../formats/compression.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"

namespace inward::content {
namespace {

std::string ending_of(const std::filesystem::path& file) {
    return lower_case(file.extension().string());
}

bool is_mesh_file(const std::filesystem::path& file) {
    return std::ranges::count(std::span(model_endings).last(4), ending_of(file)) > 0;
}

}  // namespace

bool is_model_file(const std::filesystem::path& file) {
    return std::ranges::count(model_endings, ending_of(file)) > 0;
}

Model read_model(const std::filesystem::path& file, int mesh_size, const Progress& progress) {
    if (!is_model_file(file))
        fail("cannot read ", file.string(), ": a model's name ends in one of ",
             join(model_endings, " "));
    std::string bytes = read_file(file, max_unpacked_bytes);
    const std::string ending = ending_of(file);
    const auto decode = ending == ".vox"         ? decode_magica_voxel
                        : ending == ".schem"     ? decode_sponge
                        : ending == ".litematic" ? decode_litematica
                                                 : decode_luanti;
    try {
        return is_mesh_file(file) ? read_mesh(file, mesh_size, progress) : decode(bytes, progress);
    } catch (const Error& error) {
        fail(file.string(), ": ", error.what());
    }
}

void expect_model_format(const std::filesystem::path& file) {
    const std::string ending = ending_of(file);
    if (ending != ".vox" && ending != ".schem" && ending != ".glb")
        fail("cannot write ", file.string(), ": end its name in .vox, .schem or .glb");
}

std::string encode_model(const Model& model, const std::filesystem::path& file,
                         const BlockNames& names) {
    expect_model_format(file);
    return ending_of(file) == ".vox"   ? encode_magica_voxel(model)
           : ending_of(file) == ".glb" ? encode_glb(model)
                                       : encode_sponge(model, names);
}

}  // namespace inward::content
