// Making a record, for the first time or again.
#include <algorithm>
#include <utility>

#include "inward/core/text.hpp"
#include "inward/sim/simulation.hpp"
#include "inward/tools/verify/verify.hpp"
#include "native_changes.hpp"
#include "observe.hpp"
#include "sampling.hpp"
#include "sources.hpp"
#include "survey.hpp"

namespace inward::tools {
namespace {

using Roles = std::map<ChunkSpot, SampleRole>;

void add_spots(Roles& roles, const std::set<ChunkSpot>& spots, SampleRole role) {
    for (const ChunkSpot& spot : spots) roles[spot] = role;
}

/// Spots with a placed type that has gone are left out.
void add_world(Record& record, const content::Catalog& catalog, const RecordedWorld& world,
               int threads, std::vector<Sample> aimed,
               const std::function<Roles(generation::Generator&)>& choose) {
    const content::WorldType& type = catalog.world(world.name);
    std::set<std::string> failures;
    generation::Generator generator(
        catalog, type.root, world.seed,
        [&](const std::string& message) { failures.insert(message); }, roomy_planets());
    const Roles roles = choose(generator);
    std::vector<ChunkSpot> spots;
    for (const auto& [spot, role] : roles) spots.push_back(spot);

    std::vector<Sample> samples = std::move(aimed);
    std::erase_if(samples, [&](const Sample& sample) { return roles.contains(sample.spot); });
    for (Sample& sample : samples) sample.role = SampleRole::aimed;
    for (std::optional<Sample>& sample : observe(generator, spots, threads, std::nullopt)) {
        if (!sample) continue;
        sample->role = roles.at(sample->spot);
        samples.push_back(std::move(*sample));
    }
    if (!failures.empty()) fail("nothing was recorded, as a script failed: ", *failures.begin());

    std::ranges::sort(samples, std::less(), &Sample::spot);
    for (Sample& sample : samples) sample.world = record.worlds.size();
    std::ranges::move(samples, std::back_inserter(record.samples));
    record.worlds.push_back({type.name, world.seed});
    if (samples.empty() || record.samples.size() > max_record_chunks)
        fail("nothing was recorded, as a record holds 1 to ", max_record_chunks, " chunks");
}

Recording finish_recording(Record record, const content::Catalog& catalog, AimedSamples aimed) {
    Sources read;
    for (const std::string& file : aimed.files)
        read[file.substr(0, file.find(':'))][file.substr(file.find(':') + 1)];
    record.fingerprints = take_fingerprints(catalog.algorithms());
    record.sources = sources_of(catalog, read);
    record.rules = sim::play_rules;
    record.rehearsals = plan_rehearsals(catalog);
    std::vector<std::string> failures;
    rehearse(record.rehearsals, catalog, record.worlds.front().name, 0,
             [&](const std::string& failure) { failures.push_back(failure); });
    if (!failures.empty()) fail("nothing was recorded, as a script failed: ", failures.front());
    return {std::move(record), std::move(aimed.coverage)};
}

std::string accept(const Cause& cause) {
    if (cause.kind == Cause::Kind::released_algorithm) {
        fail("nothing was updated, as ", cause.what,
             ". Saves rest on its output: restore that, and give the new output a new version");
    }
    if (cause.kind == Cause::Kind::play) return "accepted: " + cause.what;
    return concat(cause.kind == Cause::Kind::damage ? "mended: " : "accepted: ", cause.what, " (",
                  counted(cause.chunks_affected(), "chunk"), ")");
}

const Sample& deepest_in(const Record& record) {
    return *std::ranges::max_element(record.samples, {},
                                     [](const Sample& sample) { return sample.spot.depth(); });
}

/// A change near the root can turn the deepest path into air, which tests nothing.
std::optional<std::string> warn_of_shallow_path(const Record& record,
                                                const content::Catalog& catalog) {
    const Sample& deepest = deepest_in(record);
    const CellNames lineage = deepest.snapshot().lineage;
    const auto plain = std::ranges::find_if(lineage, [&](const std::string& name) {
        const std::optional<Cell> cell = find_cell(catalog, name);
        return cell && !catalog[*cell].has_interior();
    });
    if (deepest.spot.depth() < deepest_sample || plain == lineage.end()) return std::nullopt;
    return concat("note: the deepest path is plain ", *plain, " from depth ",
                  plain - lineage.begin(), " on; 'verify record' chooses new paths");
}

/// Not if it was given too small a count for that. Format 1 had no aimed samples.
bool is_to_be_aimed(const Record& record) {
    if (record.format == 1) return deepest_in(record).spot.depth() == deepest_sample;
    return std::ranges::count(record.samples, SampleRole::aimed, &Sample::role) > 0;
}

}  // namespace

Recording make_record(const content::Catalog& catalog, const RecordOptions& options) {
    // A wrong name is told before the long work.
    for (const RecordedWorld& world : options.worlds) catalog.world(world.name);
    AimedSamples aimed;
    if (const std::size_t room = options.count.value_or(max_record_chunks);
        room > spread_count(catalog)) {
        aimed = aim_samples(catalog, options.worlds.at(0), room - spread_count(catalog),
                            options.threads);
    }
    Record record;
    for (const RecordedWorld& world : options.worlds) {
        std::vector<Sample> own = std::exchange(aimed.samples, {});
        std::set<ChunkSpot> taken;
        for (const Sample& sample : own) taken.insert(sample.spot);
        const std::size_t count = options.count.value_or(spread_count(catalog) + taken.size());
        add_world(record, catalog, world, options.threads, std::move(own),
                  [&](generation::Generator& generator) {
                      Roles roles;
                      add_spots(roles, choose_spots(generator, count, taken), SampleRole::spread);
                      add_spots(roles, options.pins, SampleRole::pinned);
                      return roles;
                  });
    }
    return finish_recording(std::move(record), catalog, std::move(aimed));
}

Recording update_record(const Record& record, const content::Catalog& catalog, CheckOptions options,
                        const std::set<ChunkSpot>& pins) {
    options.only.clear();
    const Findings findings = check_record(record, catalog, options);
    std::vector<std::string> notes;
    for (const Cause& cause : findings.causes) notes.push_back(accept(cause));
    for (const std::string& change : newer_algorithms(record.fingerprints))
        notes.push_back("accepted: " + change);
    for (const Warning& warning : findings.warnings) {
        if (warning.kind == Warning::Kind::unproven)
            notes.push_back(concat("accepted: ", warning.subject, ": ", warning.message));
    }

    const content::Catalog recorded = recorded_catalog(record);
    const std::vector<Cell> added = types_beyond(catalog, recorded);
    const std::vector<Cell> removed = types_beyond(recorded, catalog);
    Record updated;
    AimedSamples aimed;
    for (std::size_t number = 0; number < record.worlds.size(); ++number) {
        const RecordedWorld world{options.world.value_or(record.worlds[number].name),
                                  options.seed.value_or(record.worlds[number].seed)};
        if (number == 0 && is_to_be_aimed(record))
            aimed = aim_samples(catalog, world, max_record_chunks, options.threads);
        add_world(updated, catalog, world, options.threads, std::exchange(aimed.samples, {}),
                  [&](generation::Generator& generator) {
                      Roles roles;
                      add_spots(roles, choose_spots_for(generator, added), SampleRole::spread);
                      for (const Sample& sample : record.samples) {
                          if (sample.world == number && sample.role != SampleRole::aimed)
                              roles[sample.spot] = sample.role;
                      }
                      add_spots(roles, pins, SampleRole::pinned);
                      return roles;
                  });
    }
    Recording recording = finish_recording(std::move(updated), catalog, std::move(aimed));

    if (!added.empty()) notes.push_back("added samples of " + names_of_types(added, catalog));
    if (!removed.empty())
        notes.push_back("dropped placed samples of " + names_of_types(removed, recorded));
    if (const std::size_t probes = recording.record.fingerprints.size();
        probes > record.fingerprints.size())
        notes.push_back("added " + counted(probes - record.fingerprints.size(), "probe"));
    if (const auto warning = warn_of_shallow_path(recording.record, catalog))
        notes.push_back(*warning);
    recording.notes = std::move(notes);
    return recording;
}

}  // namespace inward::tools
