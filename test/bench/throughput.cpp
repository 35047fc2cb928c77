// Generating and meshing the chunks that a dive into the world really opens.

#include <thread>

#include "inward/game/facts.hpp"
#include "measure.hpp"
#include "support/naive_mesher.hpp"

namespace inward::bench {
namespace {

constexpr int sampled_levels = 6;
constexpr std::size_t samples_per_level = 500;
constexpr int sample_rounds = 9;

class ChunkSamples {
public:
    struct Sample {
        Path path;
        generation::SiteRef site;
        world::SharedChunk chunk;
    };

    explicit ChunkSamples(const game::GameSetup& setup) : game_(setup, resources_) {
        Random random(1);
        for (int level = 0; level < sampled_levels; ++level) {
            game_.settle();
            std::vector<world::NodeRef> active = active_nodes();
            random.shuffle(active);
            active.resize(std::min(active.size(), samples_per_level));
            for (const world::NodeRef& node : active) add(*node);
            dive_a_level(game_);
        }
    }

    const std::vector<Sample>& all() const { return samples_; }
    double count() const { return static_cast<double>(samples_.size()); }
    const content::Catalog& catalog() const { return game_.catalog(); }
    generation::Generator& generator() const { return game_.world().generator(); }

    /// The mask is made anew, as that is part of the work.
    render::Mesh mesh(const Sample& sample) const {
        return render::build_mesh(
            sample.chunk->blocks->where([](Cell cell) { return cell != air_cell; }));
    }

private:
    std::vector<world::NodeRef> active_nodes() const {
        std::vector<world::NodeRef> nodes{game_.world().reach({})};
        for (std::size_t next = 0; next < nodes.size(); ++next) {
            for (const auto& [step, child] : nodes[next]->children()) nodes.emplace_back(child);
        }
        std::erase_if(nodes, [](const world::NodeRef& node) { return node->active == nullptr; });
        return nodes;
    }

    void add(world::Node& node) {
        samples_.push_back({node.path(), node.identity.site, game_.world().load(node)});
    }

    content::Resources resources_;
    game::Game game_;
    std::vector<Sample> samples_;
};

/// Of a job for each sample, through the game's own queue. Each generator is new, so only
/// the samples that hold others, and the types that are the same everywhere, are cached.
double seconds_to_stream(const ChunkSamples& samples, const game::GameSetup& setup, int threads) {
    generation::Generator generator(samples.catalog(), samples.generator().root()->cell(),
                                    setup.seed, [](const std::string&) {}, {setup.planet_cache});
    const changes::TypeTable types(
        game::new_world_facts(samples.catalog(), setup.world, setup.seed).types, samples.catalog());
    changes::Changes changes(types, nullptr, std::nullopt);
    world::World world(generator, changes);
    tree::BrickBuilder brick_builder(generator);
    // These generate the chunks' parents, which would be a share of the work on a third thread.
    brick_builder.looks().faces();
    std::vector<tree::BrickBuilder::Order> orders;
    for (const ChunkSamples::Sample& sample : samples.all())
        orders.emplace_back(world, *world.reach(sample.path), sample.path.empty());
    tree::Jobs jobs(threads);
    std::vector<tree::Ticket> tickets(orders.size());
    return wall_seconds([&] {
        for (std::size_t at = 0; at < orders.size(); ++at)
            tickets[at] = jobs.post(static_cast<float>(at), [&, at] {
                return [built = brick_builder.build(orders[at])] {};
            });
        jobs.wait();
    });
}

/// Meshing with no queue and no lock: the most that this machine's cores give just now.
double seconds_to_mesh_apart(const ChunkSamples& samples, int threads) {
    return wall_seconds([&] {
        std::vector<std::jthread> workers(threads);
        for (int worker = 0; worker < threads; ++worker) {
            workers[worker] = std::jthread([&, worker] {
                for (std::size_t at = worker; at < samples.all().size(); at += threads)
                    samples.mesh(samples.all()[at]);
            });
        }
    });
}

}  // namespace

Figures measure_generation(const game::GameSetup& setup) {
    const ChunkSamples samples(setup);
    generation::ScriptHost host(samples.catalog());
    std::vector<double> seconds(sample_rounds);
    std::vector<generation::SiteRef> sites;
    // A landscape's chunks are cut from its columns, which `landscapes` times.
    for (const auto& sample : samples.all()) {
        if (!samples.catalog()[sample.site->cell()].realm) sites.push_back(sample.site);
    }
    // Past the generator's memory of results, so that every chunk's script runs.
    for (double& round : seconds) {
        round = thread_seconds([&] {
            for (const generation::SiteRef& site : sites)
                host.run(samples.generator().surroundings(*site));
        });
    }
    return {plain("chunks_generated", static_cast<double>(sites.size()) / percentile(seconds, 50),
                  "a second on one thread")};
}

Figures measure_meshing(const game::GameSetup& setup) {
    const ChunkSamples samples(setup);
    const auto naive_faces = [](const ChunkSamples::Sample& sample) {
        return test::naive_faces(*sample.chunk->blocks);
    };
    double same = 0;
    double every_face = 0;
    double faces = 0;
    double quads = 0;
    for (const auto& sample : samples.all()) {
        std::vector<test::UnitFace> expected = naive_faces(sample);
        std::ranges::sort(expected);
        const render::Mesh mesh = samples.mesh(sample);
        same += test::unit_faces(mesh) == expected ? 1 : 0;
        every_face +=
            face_count *
            sample.chunk->blocks->where([](Cell cell) { return cell != air_cell; }).count();
        faces += static_cast<double>(expected.size());
        quads += static_cast<double>(mesh.quads.size());
    }

    [[maybe_unused]] volatile std::size_t kept_from_the_optimiser = 0;
    std::vector<double> greedy_seconds;
    const auto greedy = [&] {
        return greedy_seconds.emplace_back(thread_seconds([&] {
            for (const auto& sample : samples.all())
                kept_from_the_optimiser = samples.mesh(sample).quads.size();
        }));
    };
    const auto naive = [&] {
        return thread_seconds([&] {
            for (const auto& sample : samples.all())
                kept_from_the_optimiser = naive_faces(sample).size();
        });
    };
    const Reading speed_up = median_ratio(sample_rounds, naive, greedy);
    return {plain("chunks_meshed", samples.count() / percentile(greedy_seconds, 50),
                  "a second on one thread"),
            at_least(5, "speed_against_naive", speed_up, "times"),
            at_least(100, "same_surface_as_naive", 100 * same / samples.count(), "% of chunks"),
            plain("removed_of_all_faces", 100 * (1 - quads / every_face), "%"),
            plain("removed_of_visible_faces", 100 * (1 - quads / faces), "%")};
}

Figures measure_threads(const game::GameSetup& setup) {
    const ChunkSamples samples(setup);
    std::vector<double> engine;
    std::vector<double> machine;
    for (int round = 0; round < 2 * sample_rounds; ++round) {
        engine.push_back(seconds_to_stream(samples, setup, 1) /
                         seconds_to_stream(samples, setup, 2));
        machine.push_back(seconds_to_mesh_apart(samples, 1) / seconds_to_mesh_apart(samples, 2));
    }
    return {at_least(1.7, "two_threads_against_one", percentile(engine, 50), "times"),
            plain("the_same_with_nothing_shared", percentile(machine, 50), "times")};
}

}  // namespace inward::bench
