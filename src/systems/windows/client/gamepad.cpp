#include <chrono>
#include <utility>

#include "../win32.hpp"
#include "inward/client/system.hpp"

// After windows.h.
#include <xinput.h>

namespace inward::client {
namespace {

constexpr auto button_bits = std::to_array<std::pair<Button, WORD>>({
    {Button::a, XINPUT_GAMEPAD_A},
    {Button::b, XINPUT_GAMEPAD_B},
    {Button::x, XINPUT_GAMEPAD_X},
    {Button::y, XINPUT_GAMEPAD_Y},
    {Button::left_bumper, XINPUT_GAMEPAD_LEFT_SHOULDER},
    {Button::right_bumper, XINPUT_GAMEPAD_RIGHT_SHOULDER},
    {Button::view, XINPUT_GAMEPAD_BACK},
    {Button::menu, XINPUT_GAMEPAD_START},
    {Button::left_stick, XINPUT_GAMEPAD_LEFT_THUMB},
    {Button::right_stick, XINPUT_GAMEPAD_RIGHT_THUMB},
    {Button::up, XINPUT_GAMEPAD_DPAD_UP},
    {Button::down, XINPUT_GAMEPAD_DPAD_DOWN},
    {Button::left, XINPUT_GAMEPAD_DPAD_LEFT},
    {Button::right, XINPUT_GAMEPAD_DPAD_RIGHT},
});

PadState state_of(const XINPUT_GAMEPAD& pad) {
    PadState state;
    for (const auto& [button, bit] : button_bits) state[button] = (pad.wButtons & bit) != 0 ? 1 : 0;
    state[Button::left_trigger] = pad.bLeftTrigger / 255.0;
    state[Button::right_trigger] = pad.bRightTrigger / 255.0;
    state.left_stick = glm::dvec2(pad.sThumbLX, -pad.sThumbLY) / 32768.0;
    state.right_stick = glm::dvec2(pad.sThumbRX, -pad.sThumbRY) / 32768.0;
    return state;
}

}  // namespace

struct Gamepad::Device {
    DWORD slot = 0;
    PadState state;
    /// Asking an empty slot is slow.
    std::chrono::steady_clock::time_point next_look;
};

Gamepad::Gamepad() : device_(std::make_unique<Device>()) {}

Gamepad::~Gamepad() = default;

std::optional<PadState> Gamepad::next_state() {
    const auto now = std::chrono::steady_clock::now();
    if (now < device_->next_look) return std::nullopt;
    XINPUT_STATE said{};
    if (XInputGetState(device_->slot, &said) != ERROR_SUCCESS) {
        said = {};
        device_->slot = (device_->slot + 1) % XUSER_MAX_COUNT;
        device_->next_look = now + std::chrono::milliseconds(500);
    }
    const PadState state = state_of(said.Gamepad);
    return std::exchange(device_->state, state) != state ? std::optional(state) : std::nullopt;
}

}  // namespace inward::client
