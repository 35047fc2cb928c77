#include "canvas.hpp"

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"
#include "inward/generation/algorithms.hpp"

namespace inward::generation {

void Canvas::begin(const Surroundings& surroundings, ScriptTrace* trace) {
    surroundings_ = &surroundings;
    trace_ = trace;
    interior_ = {Blocks(air_cell), true};
    sculpture_.reset();
    random_ = chunk_stream(surroundings.seed);
}

void Canvas::begin_sculpture(int levels) {
    if (interior_.sculpture) fail("a chunk can be sculpted only once");
    interior_.blocks.compact();
    interior_.sculpture = sculpture_ =
        std::make_shared<Sculpture>(Sculpture{levels, random().bits(), interior_.blocks});
}

Sculpture& Canvas::sculpture() const {
    if (!sculpture_) fail("shapes can be added only inside the function that sculpt is given");
    return *sculpture_;
}

void Canvas::finish_sculpture() {
    interior_.blocks = native_algorithms()
                           .sculptures.select(versions_for(surroundings(), catalog_))
                           .paint(sculpture(), {}, catalog_);
    sculpture_.reset();
}

Blocks& Canvas::blocks_to_paint() {
    if (sculpture_) fail("paint whole cells before or after sculpt, and not inside it");
    return interior_.blocks;
}

Interior Canvas::finish() {
    interior_.blocks.compact();
    return std::move(interior_);
}

Cell Canvas::parse(std::string_view name) {
    constexpr std::size_t remembered = 32;
    for (const auto& [known, cell] : recent_names_) {
        if (known == name) return cell;
    }
    Cell cell;
    try {
        cell = catalog_.parse(name, edition_);
    } catch (const Error&) {
        // A script that tries a name and catches the error must go on failing after an upgrade or
        // an import, so the type of another edition is known only where it lies around.
        const std::optional<BlockId> type = type_around(lower_case(name.substr(0, name.find('#'))));
        if (!type) throw;
        return catalog_.parse_in_set(name, catalog_[*type].set);
    }
    if (recent_names_.size() == remembered) recent_names_.clear();
    recent_names_.emplace_back(name, cell);
    return cell;
}

std::optional<BlockId> Canvas::type_around(std::string_view name) {
    for (const Cell cell : surroundings().neighbours.values) {
        if (catalog_[cell].name == name) return cell.type;
    }
    for (const std::optional<Cell>& cell : surroundings().ancestors) {
        if (cell && catalog_[*cell].name == name) return cell->type;
    }
    return std::nullopt;
}

const Surroundings& Canvas::surroundings() {
    interior_.same_everywhere = false;
    return *surroundings_;
}

Random& Canvas::random() {
    interior_.same_everywhere = false;
    if (trace_ != nullptr && trace_->draws.size() < ScriptTrace::most_draws)
        trace_->draws.push_back(stream_position(surroundings_->seed, random_));
    return random_;
}

Cell Canvas::own_block() const {
    if (trace_ != nullptr) trace_->own_block = true;
    return surroundings_->block();
}

Cell Canvas::neighbour(Int3 offset) {
    if (trace_ != nullptr) trace_->neighbours.set(Neighbourhood::index(offset));
    return surroundings().neighbours[offset];
}

bool Canvas::exposed(Int3 offset) {
    if (trace_ != nullptr) trace_->exposed.set(Neighbourhood::index(offset));
    return catalog_[surroundings().neighbours[offset]].fluid();
}

std::optional<Cell> Canvas::ancestor(int nth) {
    if (trace_ != nullptr) trace_->ancestors.set(nth);
    return surroundings().ancestors[nth];
}

const std::optional<RealmPlace>& Canvas::realm() {
    if (trace_ != nullptr) trace_->realm = true;
    return surroundings().realm;
}

}  // namespace inward::generation
