// Each shape is drawn facing north, which is -z, and then turned.
#include "block_shapes.hpp"

#include <algorithm>

#include "inward/core/text.hpp"

namespace inward::content {
namespace {

constexpr std::array<std::string_view, 4> compass{"north", "east", "south", "west"};

class Shaper {
public:
    explicit Shaper(std::string_view state) {
        for (const std::string_view pair :
             split(state.substr(std::min<std::size_t>(1, state.size()), state.size() - 2), ','))
            state_[pair.substr(0, pair.find('='))] = pair.substr(pair.find('=') + 1);
        facing_ =
            static_cast<int>(std::ranges::find(compass, state_["facing"]) - compass.begin()) % 4;
    }

    std::vector<CellBox> draw(std::string_view kind) {
        const bool top = state_["half"] == "top" || state_["type"] == "top";
        const bool open = state_["open"] == "true";
        if (kind == "stairs") stairs();
        if (kind == "slab" && state_["type"] != "double") add({0, 0, 0}, {15, 7, 15});
        if (kind == "fence") joined(2, {{{7, 6, 0}, {8, 8, 7}}, {{7, 12, 0}, {8, 14, 7}}});
        if (kind == "wall") joined(4, {{{5, 0, 0}, {10, 13, 7}}});
        if (kind == "pane") joined(1, {{{7, 0, 0}, {8, 15, 7}}});
        if (kind == "gate") gate(open);
        if (kind == "door")
            add({0, 0, 13}, {15, 15, 15}, !open ? 0 : state_["hinge"] == "right" ? 3 : 1);
        if (kind == "trapdoor") add({0, 0, open ? 13 : 0}, {15, open ? 15 : 2, 15});
        if (kind == "sheet") add({1, 0, 15}, {14, 15, 15});
        if (kind == "carpet") add({0, 0, 0}, {15, 0, 15});
        if (kind == "rod") add({7, 0, 7}, {8, 9, 8});
        if (kind == "knob") add({5, 0, 5}, {10, 5, 10});
        for (CellBox& box : boxes_) {
            if (top)
                box = {{box.low.x, 15 - box.high.y, box.low.z},
                       {box.high.x, 15 - box.low.y, box.high.z}};
        }
        return boxes_;
    }

private:
    /// With so many more quarter turns, clockwise from above.
    void add(Int3 one, Int3 other, int turns = 0) {
        for (int left = facing_ + turns; left > 0; --left) {
            for (Int3* const corner : {&one, &other})
                *corner = {15 - corner->z, corner->y, corner->x};
        }
        boxes_.push_back({glm::min(one, other), glm::max(one, other)});
    }

    void stairs() {
        const std::string_view corner = state_["shape"];
        add({0, 0, 0}, {15, 7, 15});
        // The quarters of the upper half, clockwise from the far left one.
        const std::array filled{corner != "outer_right", corner != "outer_left",
                                corner == "inner_right", corner == "inner_left"};
        for (int quarter = 0; quarter < 4; ++quarter) {
            if (filled[quarter]) add({0, 8, 0}, {7, 15, 7}, quarter);
        }
    }

    /// A post, with those arms toward each side that it is joined to.
    void joined(int radius, std::initializer_list<CellBox> arms) {
        add({8 - radius, 0, 8 - radius}, {7 + radius, 15, 7 + radius});
        for (int side = 0; side < 4; ++side) {
            const std::string_view joint = state_[compass[side]];
            if (joint != "true" && joint != "low" && joint != "tall") continue;
            for (const CellBox& arm : arms) add(arm.low, arm.high, side);
        }
    }

    void gate(bool open) {
        for (const int turns : {0, 2}) add({0, 5, 7}, {1, 15, 8}, turns);
        if (open) return;
        for (const int y : {6, 12}) add({0, y, 7}, {15, y + 2, 8});
    }

    std::map<std::string_view, std::string_view> state_;
    int facing_ = 0;
    std::vector<CellBox> boxes_;
};

}  // namespace

std::vector<CellBox> shape_of(std::string_view kind, std::string_view state) {
    return Shaper(state).draw(kind);
}

Model::Fillings filled_in(std::span<const CellBox> shape, Model::Filling filling) {
    Model::Fillings cells{};
    for (const auto& [low, high] : shape)
        for_each_cell(low, high, [&](Int3 cell) { cells[Step(cell).index()] = filling; });
    return cells;
}

}  // namespace inward::content
