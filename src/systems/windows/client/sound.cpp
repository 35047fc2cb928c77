// Debian has no OpenAL for Windows, so this is the system's own waveOut.
#include <array>
#include <thread>

#include "../win32.hpp"
#include "inward/client/system.hpp"

// After windows.h.
#include <mmsystem.h>

namespace inward::client {

class SoundDevice::Stream {
public:
    Stream(HWAVEOUT device, platform::Handle played, int rate, Source source)
        : device_(device), played_(std::move(played)), source_(std::move(source)) {
        for (auto& [samples, header] : pieces_) {
            samples.resize(rate / 50);
            header.lpData = reinterpret_cast<char*>(samples.data());
            header.dwBufferLength = static_cast<DWORD>(std::span(samples).size_bytes());
            waveOutPrepareHeader(device_, &header, sizeof header);
        }
        feeder_ = std::jthread([this](const std::stop_token& stop) { feed(stop); });
    }

    ~Stream() {
        feeder_ = {};
        waveOutReset(device_);
        for (Piece& piece : pieces_)
            waveOutUnprepareHeader(device_, &piece.header, sizeof(WAVEHDR));
        waveOutClose(device_);
    }

private:
    struct Piece {
        std::vector<std::int16_t> samples;
        WAVEHDR header{};
    };

    void feed(const std::stop_token& stop) {
        constexpr DWORD most_milliseconds = 50;
        for (std::size_t next = 0; !stop.stop_requested();) {
            auto& [samples, header] = pieces_[next % pieces_.size()];
            if ((header.dwFlags & WHDR_INQUEUE) == 0) {
                source_(samples);
                ++next;
                if (waveOutWrite(device_, &header, sizeof header) == MMSYSERR_NOERROR) continue;
            }
            WaitForSingleObject(played_.get(), most_milliseconds);
        }
    }

    HWAVEOUT device_;
    platform::Handle played_;
    Source source_;
    std::array<Piece, 4> pieces_;
    std::jthread feeder_;
};

SoundDevice::SoundDevice(int samples_per_second, Source source) {
    const auto rate = static_cast<DWORD>(samples_per_second);
    const WAVEFORMATEX format{WAVE_FORMAT_PCM, 1, rate, 2 * rate, 2, 16, 0};
    platform::Handle played = platform::owned(CreateEventW(nullptr, FALSE, FALSE, nullptr));
    HWAVEOUT device = nullptr;
    if (waveOutOpen(&device, WAVE_MAPPER, &format, reinterpret_cast<DWORD_PTR>(played.get()), 0,
                    CALLBACK_EVENT) == MMSYSERR_NOERROR)
        stream_ = std::make_unique<Stream>(device, std::move(played), samples_per_second,
                                           std::move(source));
}

SoundDevice::~SoundDevice() = default;

}  // namespace inward::client
