// The Builder's putting down of a part that is spread over many blocks.
#include "inward/sim/studio/parts.hpp"

namespace inward::sim {

int Builder::spread_in_hand() const {
    return character_.survives() ? 0 : note_of(world_, character_.inventory.held().item).spread;
}

void Builder::place_spread(world::Node& aimed, bool deliberate) {
    const world::Branch part = world_.branches().of(character_.inventory.held().item);
    Pieces pieces = spread_out(world_, part, spread_in_hand());
    Plot plot(world_, aimed);
    const Int3 corner = corner_ahead(extent_within(world_, part, spread_in_hand()).size(),
                                     character_.body, plot.axes());
    for (Piece& piece : pieces) piece.at += corner;
    const std::size_t edits = plot.edits_under(pieces, {}, true);
    if (edits > 0 && !confirmed(aimed, deliberate,
                                concat("That would discard ", counted_edits(edits),
                                       ". Press again to put it there.")))
        return;
    plot.write(std::move(pieces));
    feedback_.note(PlayEvent::Kind::placing);
}

std::size_t Builder::put_spread(world::Node& corner) {
    Pieces pieces = spread_out(world_, world_.branches().of(character_.inventory.held().item),
                               spread_in_hand());
    Plot plot(world_, corner);
    const std::size_t edits = plot.edits_under(pieces, {}, false);
    plot.write(std::move(pieces));
    return edits;
}

}  // namespace inward::sim
