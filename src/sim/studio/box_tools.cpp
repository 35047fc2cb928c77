#include "inward/sim/studio/box_tools.hpp"

namespace inward::sim {
namespace {

Int3 far_corner(const Plot& plot, const world::Node& block) {
    const std::optional<Int3> place = plot.place_of(block, max_selection_side - 1);
    if (!place)
        fail("a box's corners must be on one level, and it is at most ", max_selection_side,
             " blocks a side");
    return *place;
}

Orientation with_axes(Int3 x, Int3 y, Int3 z) {
    Orientation found;
    while (found(Int3(1, 2, 3)) != x + 2 * y + 3 * z) found = Orientation(found.number() + 1);
    return found;
}

Pieces air_in_place_of(const Pieces& pieces) {
    Pieces air;
    for (const Piece& piece : pieces) air.push_back({piece.at});
    return air;
}

}  // namespace

Orientation quarter_turns(int axis, int count) {
    const int from = face_towards((axis + 1) % 3, 1);
    const Orientation quarter = Orientation::between(from, face_towards((axis + 2) % 3, 1));
    Orientation turn;
    for (int left = count & 3; left > 0; --left) turn = quarter * turn;
    return turn;
}

Orientation mirroring(int axis) {
    return with_axes({axis == 0 ? -1 : 1, 0, 0}, {0, axis == 1 ? -1 : 1, 0},
                     {0, 0, axis == 2 ? -1 : 1});
}

BoxTools::BoxTools(world::World& world, world::Node& corner, world::Node& opposite, Replace discard)
    : world_(world),
      plot_(world, corner),
      discard_(discard),
      opposite_(far_corner(plot_, opposite)),
      box_{glm::min(opposite_, 0), glm::max(opposite_, 0)} {}

void BoxTools::expect_nothing_lost(const Pieces& pieces, Extent spared, bool and_blocks) {
    const std::size_t edits =
        discard_ == Replace::no ? plot_.edits_under(pieces, spared, and_blocks) : 0;
    if (edits > 0) fail("that would discard ", counted_edits(edits), "; add ", replace_option);
}

content::Item BoxTools::part_of(Pieces pieces, bool spread) {
    for (Piece& piece : pieces) piece.at -= box_.low;
    const int levels = levels_to_hold(box_.size());
    const Int3 size = box_.size();
    // In the middle of its block's floor, as a thing on a table should be.
    const Int3 margin = levels == 1 ? (chunk_side - size) / 2 * Int3(1, 0, 1) : Int3(0);
    for (Piece& piece : pieces) piece.at += margin;
    return with_note(
        world_, gathered(world_, std::move(pieces), levels),
        {concat("Copy of ", size.x, "×", size.y, "×", size.z), levels, spread ? levels : 0});
}

content::Item BoxTools::copy() {
    return part_of(plot_.read(box_), true);
}

content::Item BoxTools::cut() {
    const Pieces pieces = plot_.read(box_);
    const content::Item part = part_of(pieces, true);
    plot_.write(air_in_place_of(pieces));
    return part;
}

void BoxTools::rearrange(const Pieces& before, Pieces after, Extent box_after) {
    if (before.empty()) fail("there is only air there");
    plot_.node(box_after.low);
    plot_.node(box_after.high);
    expect_nothing_lost(after, box_, true);
    Pieces all = air_in_place_of(before);
    std::ranges::move(after, std::back_inserter(all));
    plot_.write(std::move(all));
    box_ = box_after;
}

void BoxTools::move(Int3 offset) {
    const Pieces before = plot_.read(box_);
    Pieces after = before;
    for (Piece& piece : after) piece.at += offset;
    rearrange(before, std::move(after), {box_.low + offset, box_.high + offset});
}

void BoxTools::turn(Orientation turn) {
    const Pieces before = plot_.read(box_);
    const Int3 size = glm::abs(turn(box_.size()));
    // It rounds toward zero, so that turning back comes to the same place.
    const Int3 low = box_.low + (box_.size() - size) / 2 * Int3(1, 0, 1);
    Pieces after;
    for (const Piece& piece : before) {
        after.push_back(turned(piece, turn, world_.catalog()));
        after.back().at = low + (turn(2 * piece.at - box_.low - box_.high) + size - 1) / 2;
    }
    rearrange(before, std::move(after), {low, low + size - 1});
}

void BoxTools::repeat(Int3 offset, int count) {
    const Pieces pieces = plot_.read(box_);
    if (pieces.empty()) fail("there is only air there");
    expect_few_pieces(pieces.size() * count);
    Pieces copies;
    for (int nth = 1; nth <= count; ++nth) {
        for (const Piece& piece : pieces) copies.emplace_back(piece).at += offset * nth;
    }
    const Extent last{box_.low + offset * count, box_.high + offset * count};
    plot_.node(last.low);
    plot_.node(last.high);
    expect_nothing_lost(copies, {}, true);
    plot_.write(std::move(copies));
    box_ = last;
}

void BoxTools::shrink() {
    const Pieces before = plot_.read(box_);
    Piece block = piece_of(world_, part_of(before, false));
    block.at = box_.low;
    rearrange(before, {block}, {box_.low, box_.low});
}

void BoxTools::spread() {
    if (box_.size() != Int3(1)) fail("select one block to spread out");
    const Pieces before = plot_.read(box_);
    if (before.empty()) fail("there is only air there");
    const Piece& block = before.front();
    // With no parcel it has the inside that is generated here, which is in the root's axes.
    Pieces after =
        spread_out(world_, world_.branch(*plot_.node(Int3(0))), PartNote::in(block.state).levels);
    Extent extent;
    for (Piece& piece : after) {
        const Int3 at = plot_.axes().inverse()(piece.at);
        piece = turned(piece, plot_.axes().inverse(), world_.catalog());
        extent.include(piece.at = at);
    }
    for (Piece& piece : after) piece.at -= extent.low;
    rearrange(before, std::move(after), {Int3(0), extent.size() - 1});
}

Piece BoxTools::filling(content::Item item) const {
    if (item.parcel == 0 && world_.catalog()[item.block].shape.size != Int3(1))
        fail("a block of several cells is placed one at a time");
    return piece_of(world_, item);
}

void BoxTools::draw(Figure figure, content::Item item) {
    const Piece block = filling(item);
    const Int3 size = box_.size();
    Pieces pieces;
    if (figure == Figure::line) {
        const int steps = std::max({size.x, size.y, size.z}) - 1;
        for (int step = 0; step <= steps; ++step)
            pieces.emplace_back(block).at =
                cell_at(0.5 + Vec3(opposite_ * step) / std::max(1.0 * steps, 1.0));
    } else {
        expect_few_pieces(std::size_t{1} * size.x * size.y * size.z);
        for_each_cell(box_.low, box_.high, [&](Int3 at) {
            const Vec3 from_middle = Vec3(2 * at - box_.low - box_.high) / Vec3(size);
            if (figure == Figure::box || glm::dot(from_middle, from_middle) <= 1)
                pieces.emplace_back(block).at = at;
        });
    }
    expect_nothing_lost(pieces, {}, false);
    plot_.write(std::move(pieces));
}

void BoxTools::replace(Cell kind, content::Item item) {
    const Piece block = filling(item);
    const content::Catalog& catalog = world_.catalog();
    Pieces pieces;
    for (const Piece& there : plot_.read(box_)) {
        if (is_of_kind(there.cell, kind, catalog)) pieces.emplace_back(block).at = there.at;
    }
    if (pieces.empty()) fail("there is no ", catalog.name(kind), " in that box");
    expect_nothing_lost(pieces, {}, false);
    plot_.write(std::move(pieces));
}

void BoxTools::recolour(const Recolouring& recolouring) {
    Pieces changed;
    std::map<Parcel, Parcel> repainted;
    for (const Piece& before : plot_.read(box_)) {
        Piece after = before;
        if (before.parcel == 0) {
            after.cell = recolouring(before.cell);
        } else {
            Parcel& known = repainted[before.parcel];
            if (known == 0) known = world_.branches().repainted(before.parcel, recolouring);
            after.parcel = known;
        }
        if (after.cell != before.cell || after.parcel != before.parcel)
            changed.push_back(std::move(after));
    }
    if (changed.empty()) fail("nothing there takes that colour; choose which blocks to recolour");
    plot_.write(std::move(changed));
}

}  // namespace inward::sim
