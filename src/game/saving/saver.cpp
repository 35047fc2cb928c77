#include "inward/game/saving/saver.hpp"

#include "inward/core/platform.hpp"
#include "inward/game/saving/cached_chunks.hpp"

namespace inward::game {
namespace {

std::unique_ptr<changes::SaveFile> write_snapshot(const Saver::Request& request,
                                                  const changes::WorldFacts& facts,
                                                  changes::ChangesSnapshot& snapshot,
                                                  const changes::TypeTable& types,
                                                  const changes::SaveFile* base) {
    changes::SaveUpdate update = snapshot.to_update(types);
    update.report = request.report;
    if (!request.sites.empty())
        update.cache = to_cache(generation::costly_chunks_under(request.sites), types.catalog());
    if (base != nullptr && base->facts() != facts) {
        update.facts = &facts;
        update.catalog = &types.catalog();
    }
    return base != nullptr ? changes::write_save(request.path, *base, update)
                           : changes::create_save(request.path, facts, types.catalog(), update);
}

}  // namespace

void Saver::begin(Request request, const changes::WorldFacts& facts, changes::Changes& changes) {
    changes::ChangesSnapshot& snapshot = changes.begin_save(request.state);
    auto write = [request = std::move(request), &facts, &snapshot, &types = changes.types(),
                  base = changes.save(), freed = std::move(freed_)] {
        platform::keep_to_the_background();
        if (freed.valid()) freed.wait();
        std::unique_ptr<changes::SaveFile> save =
            write_snapshot(request, facts, snapshot, types, base);
        save->keep_in_memory();
        return save;
    };
    // Where no thread can be had, the work waits for `finish`.
    written_ = std::async(std::launch::async | std::launch::deferred, std::move(write));
}

void write_aside(const Saver::Request& request, const changes::WorldFacts& facts,
                 changes::Changes& changes) {
    changes::ChangesSnapshot& snapshot = changes.begin_save(request.state);
    try {
        write_snapshot(request, facts, snapshot, changes.types(), changes.save());
    } catch (...) {
        changes.cancel_save();
        throw;
    }
    changes.cancel_save();
}

bool Saver::ready() const {
    return busy() && written_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout;
}

void Saver::finish(changes::Changes& changes) {
    std::unique_ptr<changes::SaveFile> save;
    try {
        save = written_.get();
    } catch (...) {
        changes.cancel_save();
        ++failures_;
        throw;
    }
    freed_ = std::async(std::launch::async | std::launch::deferred,
                        [dropped = changes.saved_as(std::move(save))]() mutable {
                            platform::keep_to_the_background();
                            dropped = {};
                        });
}

void Saver::rest() {
    if (freed_.valid()) freed_.get();
}

}  // namespace inward::game
