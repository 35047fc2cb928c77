// Which edits to the packs changed which chunks. It is found by experiment: each edit is made
// alone, and the chunks' scripts run again with their recorded inputs.
#pragma once

#include <span>
#include <vector>

#include "inward/generation/generator.hpp"
#include "world_check.hpp"

namespace inward::tools {

/// A sample that differs today, though its recorded packs still give it.
struct ChangedSample {
    std::size_t sample = 0;
    /// Nothing if the sample lies in a placed block whose type has gone.
    const std::optional<Sample>* now = nullptr;
    /// Another seed or root explains it already, so only its own script is left to try.
    bool explained = false;
};

/// One cause for each edit that changes a sample. `was` runs the recorded packs, and `is` today's.
/// `checked` lists the samples whose ancestors may lead a cause.
std::vector<Cause> blame_edits(CheckContext& context, std::span<const Sample> samples,
                               generation::Generator& was, generation::Generator& is,
                               std::span<const ChangedSample> changed,
                               std::span<const std::size_t> checked);

}  // namespace inward::tools
