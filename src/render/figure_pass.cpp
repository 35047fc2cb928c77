#include "figure_pass.hpp"

namespace inward::render {
namespace {

constexpr Size shadow_map_size{512, 512};
/// Of the three faces that can show.
constexpr int vertices_of_a_box = 18;

/// Square roots, a byte each. A float holds that exactly.
float packed_colour(content::Colour colour) {
    const glm::ivec3 bytes(glm::sqrt(glm::clamp(colour, 0.0F, 1.0F)) * 255.0F + 0.5F);
    return static_cast<float>(bytes.r | bytes.g << 8 | bytes.b << 16);
}

void clear_depth_buffer() {
    constexpr GLfloat farthest = 0;
    glClearBufferfv(GL_DEPTH, 0, &farthest);
}

}  // namespace

FigurePass::FigurePass(const Shaders& shaders)
    : from_eye_(shaders.build("figures", "figures")),
      from_sun_(shaders.build("figures", "figures", "FROM_SUN")),
      shadow_colours_(shadow_map_size, GL_RGBA8),
      shadow_heights_(shadow_map_size, GL_DEPTH_COMPONENT32F),
      shadow_target_(shadow_map_size, shadow_colours_, &shadow_heights_) {}

void FigurePass::prepare(std::span<const Figure> figures, const Camera& camera, glm::vec3 key) {
    const Frustum frustum(camera);
    for (auto& sort : sorts_) sort.clear();
    for (const Figure& figure : figures) {
        const glm::mat3& sides = figure.half_sides;
        const glm::vec3 reach = glm::abs(sides[0]) + glm::abs(sides[1]) + glm::abs(sides[2]);
        const bool seen = frustum.may_hold(Box{figure.centre - reach, figure.centre + reach});
        if (seen || figure.cell > 0) sorts_[figure.cell <= 0 ? 2 : seen ? 1 : 0].push_back(&figure);
    }
    first_seen_ = static_cast<int>(sorts_[0].size());
    casting_ = first_seen_ + static_cast<int>(sorts_[1].size());
    rows_.clear();
    for (const auto& sort : sorts_) {
        for (const Figure* const figure : sort) {
            const glm::mat3& sides = figure->half_sides;
            rows_.push_back({{figure->centre, figure->cell},
                             {{{sides[0], packed_colour(figure->colour)},
                               {sides[1], figure->glow},
                               {sides[2], 0}}}});
        }
    }
    if (rows_.empty()) return;
    table_.write(0, std::span(rows_));
    // The sun never stands along this.
    const glm::vec3 across =
        glm::normalize(glm::cross(key, glm::vec3(0.31F, 0.53F, -0.79F)) + 1e-6F);
    to_sun_ = glm::transpose(glm::mat3(across, glm::cross(key, across), key));
    if (casting_ > 0) draw_shadows();
}

void FigurePass::draw_shadows() const {
    shadow_target_.bind();
    clear_depth_buffer();
    draw_boxes(from_sun_, to_sun_, 0, casting_);
}

void FigurePass::draw(const FrameTargets& targets, const Camera& camera) const {
    const int seen = static_cast<int>(rows_.size()) - first_seen_;
    if (seen == 0) return;
    if (!targets.figures) {
        gl::Image nearest(targets.size, GL_RGBA32F);
        gl::Target target(targets.size, nearest, &targets.depth);
        targets.figures = {std::move(nearest), std::move(target)};
    }
    targets.figures->target.bind();
    constexpr std::array<GLfloat, 4> no_figure{};
    glClearBufferfv(GL_COLOR, 0, no_figure.data());
    clear_depth_buffer();
    draw_boxes(from_eye_, glm::mat3(camera.to_clip()), first_seen_, seen);
}

void FigurePass::draw_boxes(const gl::Program& program, const glm::mat3& view, int first,
                            int count) const {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_GEQUAL);
    program.use().set("figures", table_).set("view", view);
    glDrawArrays(GL_TRIANGLES, first * vertices_of_a_box, count * vertices_of_a_box);
    glDisable(GL_DEPTH_TEST);
}

const gl::Image* FigurePass::nearest(const FrameTargets& targets) const {
    return std::ssize(rows_) > first_seen_ && targets.figures ? &targets.figures->nearest : nullptr;
}

void FigurePass::bind(gl::Uniforms& uniforms, const FrameTargets& targets) const {
    const gl::Image* const seen = nearest(targets);
    uniforms.set("nearest_figures", seen != nullptr ? *seen : shadow_colours_)
        .set("figure_heights", shadow_heights_)
        .set("frame.to_sun", to_sun_)
        .set("frame.has_figures", seen != nullptr ? 1 : 0)
        .set("frame.has_figure_shadows", casting_ > 0 ? 1 : 0);
}

void FigurePass::warm_up(const FrameTargets& targets) {
    const Camera camera(Scene(), targets.size);
    const Figure speck{{0, 0, -1}, glm::mat3(0.01F), content::Colour(1), 0, 1};
    prepare({&speck, 1}, camera, {0, 1, 0});
    draw(targets, camera);
}

}  // namespace inward::render
