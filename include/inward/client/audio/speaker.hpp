#pragma once

#include <functional>
#include <memory>

#include "inward/client/audio/synth.hpp"

namespace inward::client {

/// A Synth that plays on the sound device. With no device it is silent, and says nothing of it.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;

    /// The device's thread waits meanwhile.
    void adjust(const std::function<void(Synth&)>& change);

private:
    class Stream;
    std::unique_ptr<Stream> stream_;
};

}  // namespace inward::client
