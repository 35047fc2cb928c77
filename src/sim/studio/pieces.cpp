#include "inward/sim/studio/pieces.hpp"

#include "inward/sim/builder.hpp"
#include "inward/sim/life/block_state.hpp"

namespace inward::sim {
namespace {

void add_piece(Pieces& pieces, Piece piece) {
    expect_few_pieces(pieces.size() + 1);
    pieces.push_back(std::move(piece));
}

Cell turned_cell(Cell cell, Orientation turn, const content::Catalog& catalog) {
    const content::Shape& shape = catalog[cell].shape;
    if (shape.turning == content::Shape::Turning::none || !turn.turns()) return cell;
    const content::Shape::Axes was = shape.axes(cell.variant);
    int best = INT_MIN;
    for (int rotation = 0; rotation < shape.rotation_count(); ++rotation) {
        const content::Shape::Axes axes = shape.axes(rotation);
        const auto agreement = [&](int axis) {
            return static_cast<int>(glm::dot(Vec3(axes[axis]), Vec3(turn(was[axis]))));
        };
        const int score = 2 * agreement(1) + agreement(2);
        if (std::exchange(best, std::max(best, score)) < score)
            cell.variant = (cell.variant & ~content::rotation_bits) | rotation;
    }
    return cell;
}

/// Its parcel is in the root's axes.
Piece piece_in(world::World& world, const world::Branch& outer, Step step, Cell cell) {
    Piece piece{Int3(0), cell};
    if (!outer.changes) return piece;
    piece.state = outer.changes->state(step);
    if ((*outer.changes)[step].filled()) {
        const world::Branch inner = world.branches().child(outer, step);
        piece.parcel = world.branches().as_parcel(inner);
        if (piece.parcel != 0) piece.cell = inner.cell();
    }
    return piece;
}

int side_of(int levels) {
    return 1 << 4 * levels;
}

}  // namespace

void expect_few_pieces(std::size_t count) {
    if (count > max_pieces) fail("that is over the limit of ", max_pieces, " blocks at once");
}

Piece turned(Piece piece, Orientation turn, const content::Catalog& catalog) {
    piece.parcel = changes::turned(piece.parcel, turn);
    if (piece.parcel == 0) piece.cell = turned_cell(piece.cell, turn, catalog);
    return piece;
}

Piece piece_of(world::World& world, content::Item item) {
    if (item.parcel == 0) return {Int3(0), item.block};
    const world::Branch block = world.branches().of(item);
    return {Int3(0), block.cell(), block.parcel, world.state_of(item)};
}

void for_each_within(world::World& world, const world::Branch& block, int levels,
                     const CellVisitor& visit, const Progress& progress) {
    const generation::SharedBlocks blocks = world.branches().blocks_of(block);
    for (int index = 0; index < chunk_cells; ++index) {
        const Step step(index);
        const Cell cell = (*blocks)[step];
        if (cell == air_cell && !world::change_at(block.changes, step).filled()) continue;
        if (progress) progress(1.0 * index / chunk_cells);
        if (levels == 1) {
            visit(step.xyz(), cell, block, step);
            continue;
        }
        for_each_within(world, world.branches().child(block, step), levels - 1,
                        [&](Int3 at, Cell inner, const world::Branch& outer, Step there) {
                            visit(step.xyz() * side_of(levels - 1) + at, inner, outer, there);
                        });
    }
}

Extent extent_within(world::World& world, const world::Branch& block, int levels) {
    const int side = side_of(levels - 1);
    Extent extent;
    for_each_within(world, block, 1, [&](Int3 at, Cell cell, const world::Branch&, Step step) {
        Extent inner{Int3(0), Int3(side - 1)};
        if (!extent.empty() && extent.contains(at * side) &&
            extent.contains(at * side + inner.high))
            return;
        if (levels > 1 && cell == air_cell)
            inner = extent_within(world, world.branches().child(block, step), levels - 1);
        if (inner.empty()) return;
        extent.include(at * side + inner.low);
        extent.include(at * side + inner.high);
    });
    return extent;
}

Pieces spread_out(world::World& world, const world::Branch& block, int levels) {
    const Int3 corner = extent_within(world, block, levels).low;
    Pieces pieces;
    for_each_within(
        world, block, levels, [&](Int3 at, Cell cell, const world::Branch& outer, Step step) {
            Piece piece = piece_in(world, outer, step, cell);
            if (piece.parcel == 0)
                piece.cell = turned_cell(cell, outer.site->orientation(), world.catalog());
            piece.at = at - corner;
            if (piece.parcel != 0 || piece.cell != air_cell) add_piece(pieces, std::move(piece));
        });
    if (pieces.empty()) fail("there is only air in it");
    return pieces;
}

int levels_to_hold(Int3 size) {
    int levels = 1;
    while (side_of(levels) < std::max({size.x, size.y, size.z})) ++levels;
    return levels;
}

Parcel gathered(world::World& world, Pieces pieces, int levels) {
    if (pieces.empty()) fail("there is only air there");
    for (; levels > 0; --levels) {
        std::ranges::sort(pieces, {}, [](const Piece& piece) {
            const Int3 chunk = chunk_of(piece.at);
            return std::array{chunk.y, chunk.z, chunk.x, Step(piece.at).index()};
        });
        Pieces chunks;
        for (auto piece = pieces.begin(); piece != pieces.end();) {
            const Int3 chunk = chunk_of(piece->at);
            std::vector<changes::Change> cells;
            std::vector<changes::CellState> states;
            for (; piece != pieces.end() && chunk_of(piece->at) == chunk; ++piece) {
                cells.push_back({Step(piece->at), false, 0, piece->cell, piece->parcel});
                if (!piece->state.empty()) states.push_back({Step(piece->at), piece->state});
            }
            chunks.push_back(
                {chunk, air_cell, world.branches().build(std::move(cells), std::move(states))});
        }
        pieces = std::move(chunks);
    }
    return pieces.front().parcel;
}

Plot::Plot(world::World& world, world::Node& origin)
    : world_(world), origin_(&origin), axes_(world.upright_at(origin)) {
    if (origin.parent() == nullptr) fail("the root has no blocks beside it");
}

std::pair<world::Node*, Step> Plot::cell_at(Int3 at) {
    const Int3 cell = origin_->step().xyz() + axes_(at);
    const Int3 offset = chunk_of(cell);
    world::NodeRef& chunk = chunks_[{offset.y, offset.z, offset.x}];
    if (!chunk) chunk = origin_->parent()->beside(offset);
    if (!chunk) fail("that would reach outside the root");
    return {chunk.get(), Step(cell)};
}

world::NodeRef Plot::node(Int3 at) {
    const auto [chunk, step] = cell_at(at);
    return chunk->child(step);
}

std::optional<Int3> Plot::place_of(const world::Node& block, int most) const {
    const std::optional<Int3> offset =
        block.depth() == origin_->depth() ? offset_between(*origin_, block, most) : std::nullopt;
    return offset ? std::optional(axes_.inverse()(*offset)) : std::nullopt;
}

Pieces Plot::read(Extent box) {
    Pieces pieces;
    for_each_cell(box.low, box.high, [&](Int3 at) {
        const auto [chunk, step] = cell_at(at);
        const world::SharedChunk loaded = world_.load(*chunk);
        Piece piece{at, (*loaded->apparent)[step]};
        if (loaded->changes) piece = piece_in(world_, world_.branch(*chunk), step, piece.cell);
        piece.at = at;
        piece.parcel = changes::turned(piece.parcel, axes_.inverse());
        if (piece.cell == error_cell) fail("a script failed there");
        if (piece.parcel != 0 || piece.cell != air_cell) add_piece(pieces, std::move(piece));
    });
    return pieces;
}

std::size_t Plot::edits_under(const Pieces& pieces, Extent spared, bool and_blocks) {
    std::size_t edits = 0;
    for (const Piece& piece : pieces) {
        if (edits >= most_edits_counted) return most_edits_counted;
        if (!spared.empty() && spared.contains(piece.at)) continue;
        const auto [chunk, step] = cell_at(piece.at);
        const changes::SharedChanges changes = world_.load(*chunk)->changes;
        if (!changes) continue;
        const changes::Change change = (*changes)[step];
        if (change.filled()) edits += world_.edits_inside(*chunk->child(step), most_edits_counted);
        if ((and_blocks && !world_.catalog()[change.cell].fluid() && change.cell != piece.cell) ||
            !BlockState::from(changes->state(step)).items.empty())
            ++edits;
    }
    return std::min(edits, most_edits_counted);
}

void Plot::write(Pieces pieces) {
    if (origin_->depth() > max_depth) fail("this is the limit of ", max_depth, " levels");
    std::vector<world::World::Replacements> parts;
    std::unordered_map<const world::Node*, std::size_t> numbers;
    std::vector<std::map<Step, Piece*>> chosen;
    for (Piece& piece : pieces) {
        const auto [chunk, step] = cell_at(piece.at);
        const auto [number, is_new] = numbers.try_emplace(chunk, parts.size());
        if (is_new) {
            parts.push_back({chunk, {}});
            chosen.emplace_back();
        }
        chosen[number->second][step] = &piece;
    }
    for (std::size_t number = 0; number < parts.size(); ++number) {
        for (const auto& [step, piece] : chosen[number]) {
            parts[number].cells.push_back(
                {step, piece->cell, changes::turned(piece->parcel, axes_)});
            if (!piece->state.empty())
                parts[number].states.push_back({step, std::move(piece->state)});
        }
    }
    world_.replace(parts);
}

}  // namespace inward::sim
