#include <cstdlib>

#include "support/drawing.hpp"

namespace {
thread_local std::size_t allocations_here = 0;
}  // namespace

#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define INWARD_SANITIZED
#endif
#endif

// A sanitizer has its own, and those builds do not run this test.
#ifndef INWARD_SANITIZED
[[gnu::noinline]] void* operator new(std::size_t bytes) {
    ++allocations_here;
    if (void* const memory = std::malloc(std::max<std::size_t>(bytes, 1))) return memory;
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    std::free(memory);
}
#endif

namespace inward::test {
BOOST_AUTO_TEST_SUITE(steady_frame_tests)

BOOST_AUTO_TEST_CASE(steady_frame_allocates_nothing) {
    const Playing playing;
    Game& game = playing.game();
    Photographer photographer(game);
    // Scripts allocate, so the creatures are drawn but do not think.
    playing.run("hold none 200", "still on", "settle");
    Scene scene;
    const auto allocations_in = [&](int frames) {
        const std::size_t before = allocations_here;
        for (int frame = 0; frame < frames; ++frame) {
            game.simulation().look(frame % 2 * 3, 0);
            game.tick({});
            compose_scene(game, 0, scene);
            photographer.renderer().draw(scene, {64, 36});
        }
        return allocations_here - before;
    };
    BOOST_TEST(allocations_in(10) > 0U);
    BOOST_TEST(allocations_in(30) == 0U);
    BOOST_TEST(!scene.figures.empty());
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace inward::test
