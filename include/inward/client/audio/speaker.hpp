#pragma once

#include <mutex>

#include "inward/client/audio/synth.hpp"
#include "inward/client/system.hpp"

namespace inward::client {

/// A Synth that plays on the sound device.
class Speaker {
public:
    Speaker();

    /// The device's thread waits meanwhile.
    void adjust(const std::function<void(Synth&)>& change);

private:
    std::mutex mutex_;
    Synth synth_;
    std::optional<SoundDevice> device_;
};

}  // namespace inward::client
