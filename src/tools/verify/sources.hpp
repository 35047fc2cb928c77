// The packs as a record keeps them.
#pragma once

#include "inward/content/catalog.hpp"
#include "inward/tools/verify/record.hpp"

namespace inward::tools {

/// It has the files that `also` names too, where the packs have them.
Sources sources_of(const content::Catalog& catalog, const Sources& also = {});
/// The catalog that the record was made with.
content::Catalog recorded_catalog(const Record& record);
/// An Error that names the record's packs which are not loaded, if there are any.
void require_recorded_packs(const Record& record, const content::Catalog& catalog);

}  // namespace inward::tools
