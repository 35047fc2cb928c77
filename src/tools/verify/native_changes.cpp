#include "native_changes.hpp"

#include <algorithm>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"
#include "inward/generation/algorithms.hpp"

namespace inward::tools {
namespace {

std::vector<std::string> changed_probes(std::string_view algorithm,
                                        std::span<const Fingerprint> was,
                                        std::span<const Fingerprint> is) {
    std::vector<std::string> changed;
    for (const Fingerprint& old : was) {
        if (old.algorithm != algorithm) continue;
        const auto now = std::ranges::find_if(is, [&](const Fingerprint& candidate) {
            return candidate.algorithm == old.algorithm && candidate.probe == old.probe;
        });
        if (now == is.end()) {
            fail("a newer Inward made this record: this one has no probe ", quote(old.probe),
                 " of the algorithm ", old.algorithm);
        }
        if (now->digest != old.digest) changed.push_back(old.probe);
    }
    return changed;
}

}  // namespace

std::vector<std::string> broken_algorithms(std::span<const Fingerprint> recorded) {
    const std::vector<Fingerprint> today = take_fingerprints(versions_in(recorded));
    std::vector<std::string> broken;
    for (const auto& [name, version] : versions_in(today)) {
        const std::vector<std::string> probes = changed_probes(name, recorded, today);
        if (probes.empty()) continue;
        broken.push_back(concat("the native algorithm ", name, " changed under version ", version,
                                " (probes: ", join(probes, ", "), ")"));
    }
    return broken;
}

std::vector<std::string> newer_algorithms(std::span<const Fingerprint> recorded) {
    std::vector<std::string> newer;
    for (const auto& [name, newest] : generation::native_algorithms().newest()) {
        const auto old = std::ranges::find(recorded, name, &Fingerprint::algorithm);
        if (old == recorded.end() || old->version == newest) continue;
        newer.push_back(concat("the native algorithm ", name, " went from version ", old->version,
                               " to ", newest));
    }
    return newer;
}

}  // namespace inward::tools
