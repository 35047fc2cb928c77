// glTF, OBJ and STL, read by Assimp. Each cell that a triangle passes through takes its colour
// there.
#include <assimp/Importer.hpp>
#include <assimp/commonMetaData.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/color_space.hpp>
#include <glm/vec2.hpp>
#include <stb/stb_image.h>

#include "glb.hpp"
#include "inward/content/models/model_files.hpp"
#include "inward/content/pack.hpp"
#include "inward/core/files.hpp"
#include "inward/core/text.hpp"
#include "rgb.hpp"

namespace inward::content {
namespace {
namespace meshes {

namespace fs = std::filesystem;

/// In cells. It is fine enough to leave no hole.
constexpr double sample_spacing = 0.45;
constexpr double most_samples = 4e9;
constexpr int widest_texture = 16384;

class Picture {
public:
    explicit Picture(std::string_view bytes) {
        const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
        const auto size = static_cast<int>(bytes.size());
        int channels = 0;
        if (stbi_info_from_memory(data, size, &size_.x, &size_.y, &channels) != 0 &&
            std::max(size_.x, size_.y) <= widest_texture)
            texels_.reset(stbi_load_from_memory(data, size, &size_.x, &size_.y, &channels, 4));
        if (!texels_)
            fail("a texture is damaged, of an unknown format, or over ", widest_texture,
                 " texels a side");
    }

    /// It repeats, and v runs up.
    glm::dvec4 at(glm::dvec2 place) const {
        const glm::dvec2 within = glm::fract(glm::dvec2(place.x, -place.y)) * glm::dvec2(size_);
        const glm::ivec2 texel = glm::clamp(glm::ivec2(within), glm::ivec2(0), size_ - 1);
        const stbi_uc* const rgba =
            texels_.get() + 4 * (std::size_t{1} * size_.x * texel.y + texel.x);
        return glm::dvec4(rgba[0], rgba[1], rgba[2], rgba[3]) / 255.0;
    }

private:
    glm::ivec2 size_{0};
    std::unique_ptr<stbi_uc, void (*)(void*)> texels_{nullptr, stbi_image_free};
};

struct Surface {
    glm::dvec4 colour{1};
    Material::Finish finish = Material::Finish::plain;
    const Picture* texture = nullptr;
    unsigned coordinates = 0;
};

struct Corner {
    Corner toward(const Corner& other, double share) const {
        return {glm::mix(place, other.place, share), glm::mix(colour, other.colour, share),
                glm::mix(texel, other.texel, share)};
    }

    Vec3 place{0};
    glm::dvec4 colour{1};
    glm::dvec2 texel{0};
};

class Voxeliser {
public:
    Voxeliser(const aiScene& scene, const fs::path& file, int size)
        : scene_(scene),
          folder_(file.parent_path()),
          ending_(lower_case(file.extension().string())),
          model_(fit_to(size)) {}

    Model run(const Progress& progress) && {
        double triangles = 0;
        for (const aiMesh* const mesh : all_meshes()) triangles += mesh->mNumFaces;
        double done = 0;
        for (const aiMesh* const mesh : all_meshes()) {
            const Surface surface = surface_of(*mesh);
            for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
                if (progress) progress(done++ / triangles);
                if (face.mNumIndices != 3) continue;
                std::array<Corner, 3> corners;
                for (int nth = 0; nth < 3; ++nth)
                    corners[nth] = corner_of(*mesh, face.mIndices[nth], surface);
                paint(corners, surface);
            }
        }
        if (model_.empty()) fail("it has no triangles");
        return std::move(model_);
    }

private:
    std::span<aiMesh* const> all_meshes() const { return {scene_.mMeshes, scene_.mNumMeshes}; }

    /// STL has z up.
    Vec3 upright(const aiVector3D& point) const {
        return ending_ == ".stl" ? Vec3(point.x, point.z, -point.y)
                                 : Vec3(point.x, point.y, point.z);
    }

    /// glTF's numbers are in linear light, and the others' are as they are shown.
    glm::dvec4 as_shown(const aiColor4D& colour) const {
        const glm::vec4 given =
            glm::clamp(glm::vec4(colour.r, colour.g, colour.b, colour.a), 0.0F, 1.0F);
        return ending_.starts_with(".gl") ? glm::convertLinearToSRGB(given) : given;
    }

    Model fit_to(int size) {
        Vec3 high(-HUGE_VAL);
        for (const aiMesh* const mesh : all_meshes()) {
            for (const aiVector3D& vertex : std::span(mesh->mVertices, mesh->mNumVertices)) {
                if (!std::isfinite(vertex.x + vertex.y + vertex.z))
                    fail("a corner is not a number");
                low_ = glm::min(low_, upright(vertex));
                high = glm::max(high, upright(vertex));
            }
        }
        const Vec3 extent = high - low_;
        const double longest = std::max({extent.x, extent.y, extent.z});
        if (!(longest > 0)) fail("it has no triangles");
        if (const std::optional<glm::i64vec3> cells = size_as_exported();
            cells && glm::min(low_, 0.0) == Vec3(0) &&
            glm::max(high, Vec3(*cells)) == Vec3(*cells)) {
            low_ = Vec3(0);
            return Model(*cells);
        }
        scale_ = size / longest;
        return Model(glm::clamp(glm::ceil(extent * scale_ - 1e-3), 1.0, 1.0 * size));
    }

    std::optional<glm::i64vec3> size_as_exported() const {
        aiString generator;
        if (scene_.mMetaData != nullptr)
            scene_.mMetaData->Get(AI_METADATA_SOURCE_GENERATOR, generator);
        const std::string_view text = generator.C_Str();
        if (!text.starts_with(own_generator)) return std::nullopt;
        glm::i64vec3 size(0);
        std::istringstream(std::string(text.substr(own_generator.size()))) >> size.x >> size.y >>
            size.z;
        return size;
    }

    /// Null if its file is not there, as is common. One that was made elsewhere may lie beside.
    const Picture* texture_named(const aiString& name) {
        std::string path = name.C_Str();
        std::ranges::replace(path, '\\', '/');
        if (textures_.contains(path)) return &textures_.at(path);
        if (const aiTexture* const own = scene_.GetEmbeddedTexture(name.C_Str());
            own != nullptr && own->mHeight == 0)
            return &textures_
                        .try_emplace(path,
                                     std::string_view(reinterpret_cast<const char*>(own->pcData),
                                                      own->mWidth))
                        .first->second;
        std::error_code ignored;
        for (const fs::path& file : {folder_ / path, folder_ / fs::path(path).filename()}) {
            if (is_regular_file(file, ignored))
                return &textures_.try_emplace(path, read_file(file, max_pack_bytes)).first->second;
        }
        return nullptr;
    }

    Surface surface_of(const aiMesh& mesh) {
        const aiMaterial& material = *scene_.mMaterials[mesh.mMaterialIndex];
        Surface surface;
        aiString name;
        if (material.GetTexture(aiTextureType_DIFFUSE, 0, &name, nullptr, &surface.coordinates) ==
                AI_SUCCESS &&
            mesh.HasTextureCoords(surface.coordinates))
            surface.texture = texture_named(name);
        // In the other formats a texture or a corner's colour stands in place of the material's.
        const bool multiplies =
            ending_.starts_with(".gl") || (surface.texture == nullptr && !mesh.HasVertexColors(0));
        aiColor4D colour(1);
        if (multiplies) material.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        surface.colour = as_shown({colour.r, colour.g, colour.b, 1});

        float opacity = 1;
        aiColor4D light(0);
        material.Get(AI_MATKEY_OPACITY, opacity);
        material.Get(AI_MATKEY_COLOR_EMISSIVE, light);
        if (opacity > 0 && opacity < 0.9F) surface.finish = Material::Finish::clear;
        if (std::max({light.r, light.g, light.b}) > 0.1F &&
            material.GetTextureCount(aiTextureType_EMISSIVE) == 0)
            surface.finish = Material::Finish::glowing;
        return surface;
    }

    Corner corner_of(const aiMesh& mesh, unsigned index, const Surface& surface) const {
        Corner corner{(upright(mesh.mVertices[index]) - low_) * scale_, surface.colour};
        if (mesh.HasVertexColors(0))
            corner.colour *= glm::dvec4(Vec3(as_shown(mesh.mColors[0][index])), 1);
        if (surface.texture != nullptr) {
            const aiVector3D& texel = mesh.mTextureCoords[surface.coordinates][index];
            if (std::isfinite(texel.x + texel.y)) corner.texel = {texel.x, texel.y};
        }
        return corner;
    }

    /// In rows between its two longest edges.
    void paint(std::array<Corner, 3> corners, const Surface& surface) {
        const auto edge = [&](int nth) {
            return corners[(nth + 2) % 3].place - corners[(nth + 1) % 3].place;
        };
        const Vec3 normal = glm::cross(edge(0), edge(1));
        if (!(glm::length(normal) > 0)) return;
        const std::array lengths{glm::length(edge(0)), glm::length(edge(1)), glm::length(edge(2))};
        const auto tip = std::ranges::min_element(lengths) - lengths.begin();
        std::rotate(corners.begin(), corners.begin() + tip, corners.end());
        // A face that lies just between two cells belongs to the one behind it, and to none beside.
        const Vec3 middle = (corners[0].place + corners[1].place + corners[2].place) / 3.0;
        for (Corner& corner : corners)
            corner.place = glm::mix(corner.place, middle, 1e-6) - glm::normalize(normal) * 1e-3;

        const bool flat = surface.texture == nullptr && corners[0].colour == corners[1].colour &&
                          corners[0].colour == corners[2].colour;
        const Model::Index everywhere =
            flat ? model_.index_of(
                       {"", rgb_of(Int3(corners[0].colour * 255.0 + 0.5)), surface.finish})
                 : 0;
        const auto steps = [](double length) {
            return static_cast<int>(length / sample_spacing) + 1;
        };
        const int rows = steps(std::max(glm::length(edge(1)), glm::length(edge(2))));
        for (int row = 0; row <= rows; ++row) {
            const Corner left = corners[0].toward(corners[1], 1.0 * row / rows);
            const Corner right = corners[0].toward(corners[2], 1.0 * row / rows);
            const int count = steps(glm::distance(left.place, right.place));
            if ((samples_ += count) > most_samples) fail("it has too much surface at this size");
            for (int nth = 0; nth <= count; ++nth) {
                const Corner point = left.toward(right, 1.0 * nth / count);
                model_.set(glm::clamp(cell_at(point.place), Int3(0), model_.size() - 1),
                           flat ? everywhere : shade_at(point, surface));
            }
        }
    }

    /// With 32 steps a channel, so that a photograph fits a palette.
    Model::Index shade_at(const Corner& point, const Surface& surface) {
        const glm::dvec4 colour =
            point.colour *
            (surface.texture != nullptr ? surface.texture->at(point.texel) : glm::dvec4(1));
        if (!(colour.a >= 0.1)) return 0;
        const Int3 steps(colour * 31.0 + 0.5);
        Model::Index& index = shades_[static_cast<int>(surface.finish) << 15 | steps.r << 10 |
                                      steps.g << 5 | steps.b];
        if (index == 0) index = model_.index_of({"", rgb_of(steps * 255 / 31), surface.finish});
        return index;
    }

    const aiScene& scene_;
    fs::path folder_;
    std::string ending_;
    Vec3 low_{HUGE_VAL};
    double scale_ = 1;
    Model model_;
    std::map<std::string, Picture> textures_;
    std::vector<Model::Index> shades_ = std::vector<Model::Index>(3 << 15);
    double samples_ = 0;
};

}  // namespace meshes
}  // namespace

Model read_mesh(const std::filesystem::path& file, int size, const Progress& progress) {
    Assimp::Importer importer;
    const aiScene* const scene = importer.ReadFile(
        file.string(), aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                           aiProcess_PreTransformVertices | aiProcess_TransformUVCoords);
    if (scene == nullptr) fail("it is damaged: ", trim(importer.GetErrorString()));
    return meshes::Voxeliser(*scene, file, size).run(progress);
}

}  // namespace inward::content
