// What the window, the sound and the letters need of the operating system. Each system's folder in
// src/systems/ gives all of it.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include <SFML/Window/WindowHandle.hpp>

#include "inward/client/settings/controller.hpp"

namespace inward::client {

/// Whether a window could be opened. SFML aborts the program if it is asked when none can.
bool has_display();

/// A window's keys and mouse. SFML 2.5 tells a key by its letter and never by its position, and has
/// no raw motion.
class SystemInput {
public:
    /// Takes input away from SFML, whose context for the window must be current.
    explicit SystemInput(sf::WindowHandle window);
    ~SystemInput();
    SystemInput(const SystemInput&) = delete;
    SystemInput& operator=(const SystemInput&) = delete;

    std::optional<Event> next_event();
    /// Whether anything has come since `next_event` was last asked, if only a move of the mouse.
    bool stirred() const;
    /// Call it every frame, since the desktop can refuse the pointer for a while.
    void capture(bool captured, glm::ivec2 size);
    /// In a mouse's own counts, or in pixels for a pointer that gives places.
    glm::ivec2 take_motion();
    void set_full_screen(bool full);
    /// Empty for a key that types nothing.
    std::string printed_on(Key key) const;

private:
    struct Connection;
    std::unique_ptr<Connection> own_;
};

/// The first controller that is plugged in, now or later.
class Gamepad {
public:
    Gamepad();
    ~Gamepad();
    Gamepad(const Gamepad&) = delete;
    Gamepad& operator=(const Gamepad&) = delete;

    /// None unless it has changed. One that is unplugged lets go of everything.
    std::optional<PadState> next_state();

private:
    struct Device;
    std::unique_ptr<Device> device_;
};

/// Plays one channel for as long as it lives. With no device it is silent, and says nothing of it.
class SoundDevice {
public:
    /// It is called on the device's own thread.
    using Source = std::function<void(std::span<std::int16_t>)>;

    SoundDevice(int samples_per_second, Source source);
    ~SoundDevice();
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;

    bool plays() const { return stream_ != nullptr; }

private:
    class Stream;
    std::unique_ptr<Stream> stream_;
};

/// The system's DejaVu Sans, or what it has in place of that. Both give TrueType or CFF.
std::optional<std::filesystem::path> usual_font(bool bold);
std::optional<std::filesystem::path> font_with(char32_t letter);

}  // namespace inward::client
