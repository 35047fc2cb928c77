#pragma once

#include "database.hpp"
#include "inward/changes/storage/save_writer.hpp"

namespace inward::changes {

/// Writes an update's rows, inside a transaction that the caller began and will commit. `last` is
/// the state that the file holds. Returns the new revision.
Revision write_rows(const Database& database, const SaveState& last, const SaveUpdate& update);

/// Gives the disk back the free pages, once they are a quarter of the file. So the time that it
/// takes is in step with what was deleted.
void shrink_if_loose(const Database& database);

/// Notes that a revision is wholly in the file.
void confirm(const Database& database, const Revision& revision);

}  // namespace inward::changes
