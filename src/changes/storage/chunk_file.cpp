#include "inward/changes/storage/chunk_file.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "inward/changes/storage/archive.hpp"
#include "inward/changes/storage/seal.hpp"

namespace inward::changes {
namespace {

constexpr std::size_t edit_bytes = 12;

template <class Archive, class Edit>
void archive_edit(Archive& archive, Edit& edit) {
    archive& edit.step& edit.cell& edit.stamp;
}

/// The edits go as `planes`: the first byte of each, then the second of each, and so on. Each
/// step counts from the one before. Most planes then hardly vary, and an edit compresses from
/// twelve bytes to two or fewer.
template <class Archive, class File, class Planes>
void archive_file(Archive& archive, File& file, Planes& planes) {
    archive& file.link.parent& file.link.step& file.link.stamp;
    archive& file.block& file.origin& planes& file.marks& file.parcels& file.label;
}

/// A file ends as soon as the rest has nothing to say, as those of format 1 do.
void write_ending(ArchiveWriter& writer, const ChunkFile& file) {
    static const Provenance none;
    const Provenance& from = file.label && file.label->provenance ? *file.label->provenance : none;
    const int parts = !from.state.empty() ? 3 : !file.states.empty() ? 2 : from.turn != 0 ? 1 : 0;
    if (parts >= 1) writer& from.turn;
    if (parts >= 2) writer& file.states;
    if (parts >= 3) writer& from.state;
}

void read_ending(ArchiveReader& reader, ChunkFile& file) {
    Provenance none;
    Provenance& from = file.label && file.label->provenance ? *file.label->provenance : none;
    bool needless = false;
    const auto read = [&](auto& part, auto&& is_empty) {
        if (reader.finished()) return;
        reader& part;
        needless = is_empty();
    };
    read(from.turn, [&] { return from.turn == 0; });
    read(file.states, [&] { return file.states.empty(); });
    read(from.state, [&] { return from.state.empty(); });
    if (needless || !reader.finished() || none.turn != 0 || !none.state.empty())
        fail("it goes on past its end");
    if (from.turn >= Orientation::count) fail("its turn is out of range");
    for (const CellState& state : file.states) {
        if (state.bytes.empty() || state.bytes.size() > max_state_bytes)
            fail("a cell's state is out of range");
    }
}

std::string transposed(std::string_view table, std::size_t rows, std::size_t columns) {
    std::string turned(table.size(), '\0');
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column < columns; ++column) {
            turned[column * rows + row] = table[row * columns + column];
        }
    }
    return turned;
}

template <class Items, class StepOf>
bool rising(const Items& items, StepOf step_of) {
    return std::ranges::adjacent_find(items, std::greater_equal(), step_of) == items.end();
}

void expect_sound_parcels(const ChunkFile& file) {
    if (file.label.has_value() != (file.link.name() == parcel_link(file.link.stamp).name()))
        fail("only a parcel has a label, and every parcel has one");
    for (const SavedParcel& held : file.parcels) {
        if (!has_sound_turn(held.parcel)) fail("a parcel's turn is out of range");
        if (unturned(held.parcel) == 0 || (file.label && unturned(held.parcel) >= file.link.stamp))
            fail("it holds parcel ", held.parcel, ", which cannot have come before it");
    }
    if (!file.label) return;
    if (!file.marks.empty()) fail("it is a parcel, and has marks");
    if (const std::optional<Provenance>& from = file.label->provenance) {
        if (std::ssize(from->path) > max_depth ||
            !rising(from->placed, &Provenance::Placed::index) ||
            (!from->placed.empty() && from->placed.back().index >= from->path.size()))
            fail("the place that it came from is out of range");
    }
}

}  // namespace

void expect_states_fit_a_chunk(std::size_t bytes) {
    if (bytes > max_states_bytes_in_a_chunk)
        fail("the states of one chunk's blocks are over the limit of ",
             max_states_bytes_in_a_chunk >> 20, " MB");
}

std::string encode_chunk_file(const ChunkFile& file) {
    ArchiveWriter edits;
    int last = 0;
    for (SavedEdit edit : file.edits) {
        edit.step = Step(edit.step.index() - std::exchange(last, edit.step.index()));
        archive_edit(edits, edit);
    }
    const std::string planes = transposed(edits.take(), file.edits.size(), edit_bytes);
    ArchiveWriter writer;
    archive_file(writer, file, planes);
    write_ending(writer, file);
    return writer.take();
}

ChunkFile decode_chunk_file(std::string_view bytes, const ChunkName& name) {
    ChunkFile file;
    std::string planes;
    ArchiveReader reader(bytes);
    archive_file(reader, file, planes);
    read_ending(reader, file);
    if (planes.size() % edit_bytes != 0) fail("it holds part of an edit");
    if (name != root_chunk_name && name != file.link.name()) fail("it belongs somewhere else");

    file.edits.resize(planes.size() / edit_bytes);
    const std::string rows = transposed(planes, edit_bytes, file.edits.size());
    ArchiveReader edits(rows);
    int index = 0;
    for (SavedEdit& edit : file.edits) {
        archive_edit(edits, edit);
        index += edit.step.index();
        if (index >= chunk_cells) fail("a step lies outside its chunk");
        edit.step = Step(index);
        if (edit.stamp == 0) fail("an edit has no stamp");
    }
    if (!rising(file.edits, &SavedEdit::step) || !rising(file.marks, std::identity()) ||
        !rising(file.parcels, &SavedParcel::step) || !rising(file.states, &CellState::step)) {
        fail("its steps are out of order");
    }
    expect_sound_parcels(file);
    return file;
}

ChunkFile unseal_chunk_file(std::string_view sealed, const ChunkName& name) {
    return decode_chunk_file(unseal(sealed, name, max_chunk_file_bytes).bytes, name);
}

Hash parcel_content(ChunkFile file) {
    file.link = {};
    return hash_text(encode_chunk_file(file));
}

std::vector<ChunkLink> marked_children(const ChunkFile& file, const ChunkName& name) {
    std::vector<ChunkLink> children;
    for (const Step step : file.marks) {
        const auto edit = std::ranges::lower_bound(file.edits, step, {}, &SavedEdit::step);
        const bool replaced = edit != file.edits.end() && edit->step == step;
        children.push_back({name, step, replaced ? edit->stamp : 0});
    }
    return children;
}

}  // namespace inward::changes
