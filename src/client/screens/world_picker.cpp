#include "world_picker.hpp"

#include "inward/client/ui/dialogs.hpp"
#include "inward/client/ui/icons.hpp"
#include "inward/core/text.hpp"

namespace inward::client {

/// A save's picture as a texture, cut to the shape of the list's.
class WorldPicker::Cover {
public:
    explicit Cover(const std::string& png) {
        constexpr std::size_t most_bytes = 1 << 20;
        try {
            const content::Image image = content::decode_png(png, most_bytes);
            size_ = {image.width, image.height};
            texture_.emplace(render::Size{image.width, image.height}, GL_RGBA8, GL_LINEAR,
                             image.texels.data());
        } catch (const Error&) {
            // The emblem stands in for it.
        }
    }

    void paint(const Painter& painter, Rect rect) const {
        if (!texture_) {
            painter.fill(rect, look::night, 0);
            return paint_emblem(painter, rect.centre(), rect.height * 0.3F);
        }
        const glm::vec2 part = glm::vec2(rect.width, rect.height) / size_;
        const float most = std::max(part.x, part.y);
        painter.image(texture_->id(),
                      {rect.low(), {rect.high().x, rect.y}, rect.high(), {rect.x, rect.high().y}},
                      Rect::around({0.5F, 0.5F}, part.x / most, part.y / most), 0xffffffff);
    }

private:
    glm::vec2 size_{1};
    std::optional<render::gl::Image> texture_;
};

void WorldPicker::show(std::vector<game::ListedWorld> worlds, const std::filesystem::path& chosen) {
    worlds_ = std::move(worlds);
    covers_.clear();
    const auto found = std::ranges::find(worlds_, chosen, &game::ListedWorld::path);
    list_.chosen = found == worlds_.end() ? 0 : static_cast<int>(found - worlds_.begin());
    list_.top_row = list_.chosen;
}

bool WorldPicker::compose(Gui& gui, Rect rect, std::string_view if_empty) {
    if (empty()) {
        gui.paint.text(rect, if_empty, look::faint, Type::body, Align::centre);
        return false;
    }
    return list_.compose_list(
        gui, rect, static_cast<int>(worlds_.size()),
        [&](int index, Rect row) { paint_row(gui.paint, row, worlds_[index]); });
}

void WorldPicker::paint_row(const Painter& paint, Rect row, const game::ListedWorld& shown) {
    row = row.inset(8);
    std::shared_ptr<const Cover>& cover = covers_[shown.path];
    if (!cover) cover = std::make_shared<Cover>(shown.cover.picture);
    cover->paint(paint, row.cut_left(row.height * 16 / 9, 14));
    Rect heading = row.cut_top(34, 4);
    if (shown.has_rescue) {
        paint.text(heading.cut_right(130), "Rescued work", look::accent, Type::small, Align::right);
    } else if (std::ranges::count(worlds_, shown.title, &game::ListedWorld::title) > 1) {
        paint.text(heading.cut_right(220), shown.path.filename().string(), look::faint, Type::small,
                   Align::right);
    }
    paint.text(heading, shown.title, look::text, Type::bold);
    if (!shown.problem.empty())
        return paint.paragraph(row, shown.problem, look::alarm, Type::small);
    paint.text(row.cut_top(22, 0),
               concat(capitalised(std::string(sim::name_of(shown.mode))), " · ",
                      plain_name(shown.world), " · seed ", static_cast<std::int64_t>(shown.seed)),
               look::faint, Type::small);
    paint.text(row.cut_top(22),
               concat(shown.was_saved ? "Saved " : "Never saved · rescued ",
                      local_date(shown.cover.played), " · begun ", local_date(shown.cover.created)),
               look::faint, Type::small);
}

}  // namespace inward::client
