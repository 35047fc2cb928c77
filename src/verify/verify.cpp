#include "inward/verify/verify.hpp"

#include <atomic>
#include <future>
#include <numeric>

#include "inward/core/text.hpp"
#include "inward/generation/generator.hpp"
#include "sampling.hpp"

namespace inward {
namespace {

std::string digest(const Hash& hash) {
    return to_hex(hash).substr(0, 8);
}

std::string layer_digits(const Blocks& blocks, const Catalog& catalog) {
    std::string digits;
    for (int y = 0; y < chunk_side; ++y) {
        std::uint64_t mixed = 0;
        for_each_cell({0, y, 0}, {chunk_side - 1, y, chunk_side - 1}, [&](Int3 at) {
            const Cell cell = blocks[Step(at)];
            mixed = scramble(mixed + catalog[cell].name_hash + cell.variant);
        });
        digits += to_hex({mixed, 0}).back();
    }
    return digits;
}

Outcome generate_sample(const Sample& sample, Generator& generator) {
    const Catalog& catalog = generator.catalog();
    const std::span<const Step> path = sample.path;
    SiteRef site =
        generator.descend(generator.root(), path.first(path.size() - (sample.placed ? 1 : 0)));
    if (sample.placed) {
        try {
            site = generator.placed_child(*site, path.back(), catalog.parse(sample.outcome.block));
        } catch (const Error&) {
            return {"a type that no pack has", "", "", "", "", ""};
        }
    }
    const Surroundings around = generator.surroundings(*site);
    const SharedBlocks blocks = generator.generate(*site);
    return {catalog.name(site->cell()),
            digest(site->lineage_hash()),
            digest(hash_neighbours(around.neighbours, catalog)),
            digest(around.seed),
            layer_digits(*blocks, catalog),
            to_hex(catalog.hash(*blocks))};
}

std::vector<Outcome> generate_all(const std::vector<Sample>& samples, Generator& generator,
                                  int threads, std::optional<std::uint64_t> shuffle) {
    std::vector<std::size_t> order(samples.size());
    std::iota(order.begin(), order.end(), 0);
    if (shuffle) Random(*shuffle).shuffle(order);

    std::vector<Outcome> outcomes(samples.size());
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> workers(threads);
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&] {
            for (std::size_t turn = next++; turn < order.size(); turn = next++) {
                outcomes[order[turn]] = generate_sample(samples[order[turn]], generator);
            }
        });
    }
    for (std::future<void>& worker : workers) worker.get();
    return outcomes;
}

std::string describe_difference(const Outcome& was, const Outcome& is) {
    if (was.block != is.block) return concat("the block was ", was.block, " and is now ", is.block);
    std::string how = concat("(", is.block, ") ");
    if (was.lineage != is.lineage) {
        how += "an ancestor is another type";
    } else if (was.neighbours != is.neighbours) {
        how += "its neighbours differ";
    } else if (was.seed != is.seed) {
        how += "its seed differs, with the same lineage and neighbours";
    } else {
        how += "its inputs are the same, so its script or a native operation has changed";
    }
    if (was.hash != is.hash) how += concat("; hash ", was.hash, " is now ", is.hash);
    std::vector<std::string> layers;
    for (std::size_t y = 0; y < is.layers.size(); ++y) {
        if (was.layers[y] != is.layers[y]) layers.push_back(std::to_string(y));
    }
    return layers.empty() ? how : concat(how, "; blocks differ at y = ", join(layers, ", "));
}

}  // namespace

Record make_record(const Catalog& catalog, const WorldType& world, WorldSeed seed,
                   std::size_t count, int threads) {
    std::vector<std::string> failures;
    Generator generator(catalog, world.root, seed,
                        [&](const std::string& message) { failures.push_back(message); });
    Record record{seed, world.name, choose_samples(generator, count)};
    std::vector<Outcome> outcomes = generate_all(record.samples, generator, threads, std::nullopt);
    if (!failures.empty()) fail("nothing was recorded, as a script failed: ", failures.front());
    for (std::size_t at = 0; at < outcomes.size(); ++at)
        record.samples[at].outcome = std::move(outcomes[at]);
    return record;
}

std::vector<Difference> check_record(const Record& record, const Catalog& catalog, int threads,
                                     std::optional<std::uint64_t> shuffle, const Reporter& report) {
    Generator generator(catalog, catalog.world(record.world).root, record.seed, report);
    const std::vector<Outcome> outcomes = generate_all(record.samples, generator, threads, shuffle);
    std::vector<Difference> differences;
    for (std::size_t at = 0; at < outcomes.size(); ++at) {
        const Sample& sample = record.samples[at];
        if (sample.outcome == outcomes[at]) continue;
        differences.push_back({sample.path, describe_difference(sample.outcome, outcomes[at])});
    }
    return differences;
}

}  // namespace inward
