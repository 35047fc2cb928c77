// Keys and the mouse are read on a connection to X of our own.
#include <bitset>
#include <clocale>
#include <map>
#include <span>
#include <utility>

#include <glm/common.hpp>

#include "inward/client/system.hpp"
#include "inward/core/ending.hpp"
#include "inward/core/error.hpp"

// Last, because of their macros.
#include <GL/glx.h>
#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XInput2.h>

namespace inward::client {
namespace {

/// X numbers keys as Linux does, plus this.
constexpr int keycode_offset = 8;
constexpr long pointer_events = ButtonPressMask | ButtonReleaseMask | PointerMotionMask;

/// Keys that menus need go by meaning, for those who have swapped Caps Lock and Escape.
constexpr auto keys_by_meaning = std::to_array<std::pair<KeySym, Key>>({
    {XK_Escape, Key::escape},
    {XK_Return, Key::enter},
    {XK_KP_Enter, Key::enter},
    {XK_BackSpace, Key::backspace},
    {XK_Control_L, Key::left_ctrl},
});

/// Dead keys compose by the table of the locale that it is opened in.
XIM open_input_method(Display* display) {
    const std::string usual = std::setlocale(LC_CTYPE, nullptr);
    static_cast<void>(std::setlocale(LC_CTYPE, "C.UTF-8"));
    XSetLocaleModifiers("@im=none");
    XIM method = XOpenIM(display, nullptr, nullptr, nullptr);
    static_cast<void>(std::setlocale(LC_CTYPE, usual.c_str()));
    return method;
}

Cursor make_blank_cursor(Display* display, ::Window window) {
    const char nothing = 0;
    XColor black{};
    const Pixmap bits = XCreateBitmapFromData(display, window, &nothing, 1, 1);
    const Cursor cursor = XCreatePixmapCursor(display, bits, bits, &black, &black, 0, 0);
    XFreePixmap(display, bits);
    return cursor;
}

/// It comes before the desktop's acceleration, and goes on at the edge of the screen.
void ask_for_raw_motion(Display* display, bool wanted) {
    int major = 2;
    int minor = 2;
    if (XIQueryVersion(display, &major, &minor) != Success) return;
    std::array<unsigned char, XI_RawMotion / 8 + 1> bits{};
    bits.back() = wanted ? 1 << XI_RawMotion % 8 : 0;
    XIEventMask mask{XIAllMasterDevices, bits.size(), bits.data()};
    XISelectEvents(display, DefaultRootWindow(display), &mask, 1);
}

// Xlib's own handlers would call `exit`, and it cannot go on from a lost display.
[[noreturn]] int leave_lost_display(Display* /*display*/) {
    platform::end_at_once("the display has closed");
}

[[noreturn]] int leave_after_error(Display* display, XErrorEvent* error) {
    std::array<char, 128> text{};
    XGetErrorText(display, error->error_code, text.data(), text.size());
    platform::end_at_once(concat("the display refused a request: ", text.data()));
}

}  // namespace

struct SystemInput::Connection {
    std::string typed_by(XKeyEvent key) const;
    Event from_key(XEvent& event);
    std::optional<Event> from_button(const XButtonEvent& button) const;
    std::optional<Event> from_motion(const XMotionEvent& moved);
    std::optional<Event> from_focus(const XFocusChangeEvent& change);
    void note_raw_motion(XGenericEventCookie& cookie);
    bool is_absolute(int device);

    ::Window window;
    std::unique_ptr<Display, int (*)(Display*)> owner{XOpenDisplay(nullptr), XCloseDisplay};
    Display* display = owner.get();
    std::unique_ptr<std::remove_pointer_t<XIM>, int (*)(XIM)> method{nullptr, XCloseIM};
    std::unique_ptr<std::remove_pointer_t<XIC>, void (*)(XIC)> context{nullptr, XDestroyIC};
    Cursor blank = 0;

    std::bitset<key_count> down{};
    /// Of the layouts that the player switches between, the one last typed in.
    unsigned group = 0;
    bool captured = false;
    bool grabbed = false;
    glm::ivec2 size{0};
    std::optional<glm::ivec2> pointer{};
    /// What a device has said, until the pointer's own move shows whether that is a way or a place.
    std::optional<glm::dvec2> raw{};
    glm::dvec2 motion{0};
    std::map<int, bool> absolute_devices{};
};

std::string SystemInput::Connection::typed_by(XKeyEvent key) const {
    if (!context) return {};
    std::array<char, 64> bytes{};
    key.type = KeyPress;
    int status = 0;
    const int count =
        Xutf8LookupString(context.get(), &key, bytes.data(), bytes.size(), nullptr, &status);
    std::string text(bytes.data(), status == XBufferOverflow ? 0 : count);
    std::erase_if(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; });
    return text;
}

Event SystemInput::Connection::from_key(XEvent& event) {
    XKeyEvent key = event.xkey;
    const bool pressed = key.type == KeyPress;
    Event made{pressed ? Event::Kind::press : Event::Kind::release};
    // A letter that was composed from several keys has no position.
    made.key = Key{std::max(static_cast<int>(key.keycode) - keycode_offset, 0)};
    const KeySym symbol = key.keycode == 0 ? NoSymbol : XLookupKeysym(&key, 0);
    for (const auto& [meaning, named] : keys_by_meaning) {
        if (symbol == meaning) made.key = named;
    }
    const std::string name = name_of(made.key);
    if (symbol >= XK_a && symbol <= XK_z) {
        made.letter = static_cast<char>(symbol);
    } else if (symbol > XK_ydiaeresis && name.size() == 1) {
        made.letter = name[0];
    }
    made.shift = (key.state & ShiftMask) != 0;
    made.ctrl = (key.state & ControlMask) != 0;
    made.at = {key.x, key.y};
    made.repeated = pressed && down[static_cast<std::size_t>(made.key)];
    down[static_cast<std::size_t>(made.key)] = pressed && made.key != Key::none;
    group = XkbGroupForCoreState(key.state);
    if (XFilterEvent(&event, None) == False && pressed && !made.ctrl) made.text = typed_by(key);
    return made;
}

std::optional<Event> SystemInput::Connection::from_button(const XButtonEvent& button) const {
    const int key = static_cast<int>(Key::mouse_left) + static_cast<int>(button.button) - Button1;
    if (key >= key_count) return std::nullopt;
    Event made{button.type == ButtonPress ? Event::Kind::press : Event::Kind::release, Key{key}};
    made.shift = (button.state & ShiftMask) != 0;
    made.at = {button.x, button.y};
    return made;
}

std::optional<Event> SystemInput::Connection::from_motion(const XMotionEvent& moved) {
    Event made;
    made.at = {moved.x, moved.y};
    if (!captured) return made;
    // A remote desktop sends places through a device that claims to be a mouse.
    const glm::ivec2 origin = glm::ivec2(moved.x_root, moved.y_root) - made.at;
    const glm::dvec2 said = std::exchange(raw, std::nullopt).value_or(made.at + origin);
    const bool is_a_place =
        std::min(said.x, said.y) >= 0 &&
        glm::clamp(glm::ivec2(said) - origin, glm::ivec2(0), size - 1) == made.at;
    const glm::ivec2 before = std::exchange(pointer, made.at).value_or(made.at);
    motion += is_a_place ? glm::dvec2(made.at - before) : said;
    return std::nullopt;
}

bool SystemInput::Connection::is_absolute(int device) {
    const auto [entry, is_new] = absolute_devices.try_emplace(device);
    int count = 0;
    // Asking for one alone would be an error if it had just been unplugged.
    XIDeviceInfo* const all = is_new ? XIQueryDevice(display, XIAllDevices, &count) : nullptr;
    for (const XIDeviceInfo& one : std::span(all, count)) {
        for (const XIAnyClassInfo* const part : std::span(one.classes, one.num_classes)) {
            const auto* const axis = reinterpret_cast<const XIValuatorClassInfo*>(part);
            if (one.deviceid == device && part->type == XIValuatorClass && axis->number == 0)
                entry->second = axis->mode == XIModeAbsolute;
        }
    }
    if (all != nullptr) XIFreeDeviceInfo(all);
    return entry->second;
}

void SystemInput::Connection::note_raw_motion(XGenericEventCookie& cookie) {
    if (XGetEventData(display, &cookie) == False) return;
    const auto* const event = static_cast<const XIRawEvent*>(cookie.data);
    if (grabbed && cookie.evtype == XI_RawMotion && !is_absolute(event->sourceid)) {
        glm::dvec2 said(0);
        const double* value = event->raw_values;
        for (int axis = 0; axis < 2 && event->valuators.mask_len > 0; ++axis) {
            if ((event->valuators.mask[0] >> axis & 1) != 0) said[axis] = *value++;
        }
        motion += std::exchange(raw, said).value_or(glm::dvec2(0));
    }
    XFreeEventData(display, &cookie);
}

std::optional<Event> SystemInput::Connection::from_focus(const XFocusChangeEvent& change) {
    // X also reports a loss when focus passes from the pointer to the window itself.
    if (change.detail == NotifyPointer || change.detail == NotifyInferior) return std::nullopt;
    // Alt-Tab begins as a grab. So does a volume key, which is no reason to pause.
    const auto held = [this](const char* name) {
        return down[static_cast<std::size_t>(parse_key(name))];
    };
    if (change.mode == NotifyGrab && !held("left_alt") && !held("left_super")) return std::nullopt;
    down.reset();
    return Event{Event::Kind::focus_lost};
}

bool has_display() {
    // Never closed: a server that loses its last client resets, and would refuse the window
    // meanwhile.
    static const Display* const display = XOpenDisplay(nullptr);
    return display != nullptr;
}

SystemInput::SystemInput(sf::WindowHandle window) : own_(new Connection{window}) {
    if (own_->display == nullptr) fail("cannot connect to the display");
    XSetIOErrorHandler(leave_lost_display);
    XSetErrorHandler(leave_after_error);
    // Only one connection can have a window's buttons.
    Display* const theirs = glXGetCurrentDisplay();
    XSelectInput(theirs, window, StructureNotifyMask | VisibilityChangeMask);
    XSync(theirs, False);
    XSelectInput(own_->display, window,
                 pointer_events | KeyPressMask | KeyReleaseMask | FocusChangeMask);
    XkbSetDetectableAutoRepeat(own_->display, True, nullptr);
    own_->blank = make_blank_cursor(own_->display, window);
    own_->method.reset(open_input_method(own_->display));
    if (own_->method) {
        own_->context.reset(XCreateIC(own_->method.get(), XNInputStyle,
                                      XIMPreeditNothing | XIMStatusNothing, XNClientWindow, window,
                                      nullptr));
    }
    if (own_->context) XSetICFocus(own_->context.get());
    XSync(own_->display, False);
}

SystemInput::~SystemInput() = default;

bool SystemInput::stirred() const {
    return XPending(own_->display) > 0;
}

std::optional<Event> SystemInput::next_event() {
    std::optional<Event> made;
    while (!made && XPending(own_->display) > 0) {
        XEvent event{};
        XNextEvent(own_->display, &event);
        switch (event.type) {
            case KeyPress:
            case KeyRelease:
                made = own_->from_key(event);
                break;
            case ButtonPress:
            case ButtonRelease:
                made = own_->from_button(event.xbutton);
                break;
            case MotionNotify:
                made = own_->from_motion(event.xmotion);
                break;
            case GenericEvent:
                own_->note_raw_motion(event.xcookie);
                break;
            case FocusOut:
                made = own_->from_focus(event.xfocus);
                break;
            case MappingNotify:
                XRefreshKeyboardMapping(&event.xmapping);
                break;
            default:
                break;
        }
    }
    return made;
}

void SystemInput::capture(bool captured, glm::ivec2 size) {
    own_->size = size;
    if (std::exchange(own_->captured, captured) != captured) {
        own_->pointer.reset();
        own_->raw.reset();
        own_->motion = glm::dvec2(0);
        own_->absolute_devices.clear();
        ask_for_raw_motion(own_->display, captured);
        // A screen opens with the pointer in its middle.
        if (std::exchange(own_->grabbed, false))
            XWarpPointer(own_->display, None, own_->window, 0, 0, 0, 0, size.x / 2, size.y / 2);
        XUngrabPointer(own_->display, CurrentTime);
        XFlush(own_->display);
    }
    if (!captured || own_->grabbed) return;
    own_->grabbed =
        XGrabPointer(own_->display, own_->window, False, pointer_events, GrabModeAsync,
                     GrabModeAsync, own_->window, own_->blank, CurrentTime) == GrabSuccess;
}

glm::ivec2 SystemInput::take_motion() {
    own_->motion += std::exchange(own_->raw, std::nullopt).value_or(glm::dvec2(0));
    const glm::ivec2 whole(own_->motion);
    own_->motion -= whole;
    return whole;
}

void SystemInput::set_full_screen(bool full) {
    const auto atom = [this](const char* name) { return XInternAtom(own_->display, name, False); };
    XEvent request{};
    request.xclient.type = ClientMessage;
    request.xclient.window = own_->window;
    request.xclient.message_type = atom("_NET_WM_STATE");
    request.xclient.format = 32;
    request.xclient.data.l[0] = full ? 1 : 0;
    request.xclient.data.l[1] = static_cast<long>(atom("_NET_WM_STATE_FULLSCREEN"));
    XSendEvent(own_->display, DefaultRootWindow(own_->display), False,
               SubstructureNotifyMask | SubstructureRedirectMask, &request);
    XFlush(own_->display);
}

std::string SystemInput::printed_on(Key key) const {
    XKeyEvent press{};
    press.display = own_->display;
    press.keycode = static_cast<unsigned>(key) + keycode_offset;
    press.state = XkbBuildCoreState(LockMask, own_->group);
    return own_->typed_by(press);
}

}  // namespace inward::client
