// Other tools' models. docs/models.md says what is taken from each format.
#pragma once

#include <filesystem>

#include "inward/content/models/block_names.hpp"
#include "inward/content/models/model.hpp"

namespace inward::content {

inline constexpr auto model_endings = std::to_array<std::string_view>(
    {".vox", ".schem", ".litematic", ".mts", ".glb", ".gltf", ".obj", ".stl"});
/// In cells, along its longest side.
inline constexpr int usual_mesh_size = 64;

/// By its name.
bool is_model_file(const std::filesystem::path& file);

/// An Error names the file and the cause.
Model read_model(const std::filesystem::path& file, int mesh_size = usual_mesh_size,
                 const Progress& progress = {});
/// An Error unless a model can be written in the format of that name's ending.
void expect_model_format(const std::filesystem::path& file);
/// Each material needs both its name and its colour.
std::string encode_model(const Model& model, const std::filesystem::path& file,
                         const BlockNames& names);

// An Error from these gives the cause, but not the file.
Model decode_magica_voxel(std::string_view bytes, const Progress& progress = {});
Model decode_sponge(std::string_view bytes, const Progress& progress = {});
Model decode_litematica(std::string_view bytes, const Progress& progress = {});
Model decode_luanti(std::string_view bytes, const Progress& progress = {});
/// The textures and materials that it names lie beside it.
Model read_mesh(const std::filesystem::path& file, int size, const Progress& progress);

std::string encode_magica_voxel(const Model& model);
std::string encode_sponge(const Model& model, const BlockNames& names);
std::string encode_glb(const Model& model);

}  // namespace inward::content
