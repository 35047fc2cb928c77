#include "native_changes.hpp"

#include <algorithm>

#include "inward/core/error.hpp"
#include "inward/core/text.hpp"

namespace inward::tools {
namespace {

/// The probes of one algorithm, at the version that both lists have, whose digests differ.
std::vector<std::string> changed_probes(const Fingerprint& algorithm,
                                        std::span<const Fingerprint> was,
                                        std::span<const Fingerprint> is) {
    std::vector<std::string> changed;
    for (const Fingerprint& old : was) {
        if (old.algorithm != algorithm.algorithm || old.version != algorithm.version) continue;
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

NativeChanges compare_fingerprints(std::span<const Fingerprint> was,
                                   std::span<const Fingerprint> is) {
    NativeChanges changes;
    for (const Fingerprint& now : is) {
        if (&*std::ranges::find(is, now.algorithm, &Fingerprint::algorithm) != &now) continue;
        const auto old = std::ranges::find(was, now.algorithm, &Fingerprint::algorithm);
        if (old != was.end() && old->version != now.version) {
            changes.upgraded.push_back(concat("the native algorithm ", now.algorithm,
                                              " went from version ", old->version, " to ",
                                              now.version));
        }
        const std::vector<std::string> probes = changed_probes(now, was, is);
        if (probes.empty()) continue;
        changes.broken.push_back(concat("the native algorithm ", now.algorithm,
                                        " changed under version ", now.version,
                                        " (probes: ", join(probes, ", "), ")"));
    }
    return changes;
}

}  // namespace inward::tools
