#pragma once

#include <memory>

namespace inward::render {

/// An OpenGL 3.3 core context that needs no display. It is current for as long as it lives.
class OffscreenContext {
public:
    OffscreenContext();
    ~OffscreenContext();
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;

private:
    struct Context;
    std::unique_ptr<Context> context_;
};

}  // namespace inward::render
