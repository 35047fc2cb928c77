#include "mesh_store.hpp"

#include <boost/container/small_vector.hpp>

#include "inward/core/error.hpp"

namespace inward {
namespace {

constexpr std::uint32_t first_capacity = 1 << 20;
/// A stored quad's second word holds its look in 16 bits, and its slot in the rest.
constexpr std::size_t most_looks = 1 << 16;

GLsizeiptr bytes_of(std::size_t quads) {
    return static_cast<GLsizeiptr>(quads * sizeof(Quad));
}

}  // namespace

MeshStore::MeshStore(const Catalog& catalog) : catalog_(catalog) {
    for (std::size_t type = 0; type < catalog.types().size(); ++type)
        look_rows_.emplace_back(1, 1, 1, type);
}

const MeshStore::Stored& MeshStore::find(const std::shared_ptr<const Mesh>& mesh) {
    if (const auto found = stored_.find(mesh.get()); found != stored_.end()) return found->second;
    const auto count = static_cast<std::uint32_t>(mesh->quads.size());
    const std::uint32_t first = take_quads(count);
    if (free_slots_.empty()) free_slots_.push_back(slot_count_++);
    const Stored& stored = stored_[mesh.get()] = {first, count, free_slots_.back(), mesh};
    free_slots_.pop_back();

    boost::container::small_vector<std::uint32_t, 16> materials;
    for (const Cell cell : mesh->palette) materials.push_back(look_of(cell) | stored.slot << 16);
    staging_ = mesh->quads;
    for (Quad& quad : staging_) quad.material = materials[quad.material];
    glBindBuffer(GL_COPY_WRITE_BUFFER, quads_.buffer.id());
    glBufferSubData(GL_COPY_WRITE_BUFFER, bytes_of(first), bytes_of(count), staging_.data());
    return stored;
}

void MeshStore::sweep() {
    std::erase_if(stored_, [this](const auto& entry) {
        const Stored& stored = entry.second;
        if (!stored.mesh.expired()) return false;
        free_quads_.give(stored.first_quad, stored.quad_count);
        free_slots_.push_back(stored.slot);
        return true;
    });
}

std::uint32_t MeshStore::take_quads(std::uint32_t count) {
    if (const std::optional<std::uint32_t> start = free_quads_.take(count)) return *start;
    const std::uint32_t added = std::max(first_capacity, capacity_ / 2);
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &limit);
    if (capacity_ + added > static_cast<std::uint32_t>(limit)) {
        fail(
            "this scene has more faces than the graphics driver can hold; choose a lower "
            "--quality");
    }
    gl::Object larger(gl::Kind::buffer);
    glBindBuffer(GL_COPY_WRITE_BUFFER, larger.id());
    glBufferData(GL_COPY_WRITE_BUFFER, bytes_of(capacity_ + added), nullptr, GL_DYNAMIC_DRAW);
    glBindBuffer(GL_COPY_READ_BUFFER, quads_.buffer.id());
    if (capacity_ > 0)
        glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, bytes_of(capacity_));
    quads_.buffer = std::move(larger);
    free_quads_.give(capacity_, added);
    capacity_ += added;
    return take_quads(count);
}

std::uint32_t MeshStore::look_of(Cell cell) {
    const auto own = static_cast<std::uint32_t>(cell.type);
    if (cell.variant == 0 || !catalog_[cell].tinted) return own;
    if (const auto known = tinted_looks_.find(cell); known != tinted_looks_.end())
        return known->second;
    if (look_rows_.size() == most_looks) return own;
    look_rows_.emplace_back(catalog_.tint(cell), own);
    return tinted_looks_[cell] = static_cast<std::uint32_t>(look_rows_.size() - 1);
}

void MeshStore::bind(int quads_unit, int looks_unit) {
    if (std::exchange(looks_uploaded_, look_rows_.size()) != look_rows_.size()) {
        glBindBuffer(GL_COPY_WRITE_BUFFER, looks_.buffer.id());
        glBufferData(GL_COPY_WRITE_BUFFER, std::ssize(look_rows_) * GLsizeiptr{sizeof(glm::vec4)},
                     look_rows_.data(), GL_STATIC_DRAW);
    }
    quads_.bind(GL_RG32UI, quads_unit);
    looks_.bind(GL_RGBA32F, looks_unit);
}

}  // namespace inward
