#include "inward/ui/overlay.hpp"

#include <backends/imgui_impl_opengl3.h>

#include "look.hpp"

namespace inward {

Overlay::Overlay() {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    look::apply_style();
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Overlay::~Overlay() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void Overlay::handle(const sf::Event& event) {
    ImGuiIO& io = ImGui::GetIO();
    const auto point_at = [&](int x, int y) {
        const float scale = io.DisplayFramebufferScale.y;
        io.MousePos = {static_cast<float>(x) / scale, static_cast<float>(y) / scale};
    };
    switch (event.type) {
        case sf::Event::MouseMoved:
            point_at(event.mouseMove.x, event.mouseMove.y);
            break;
        case sf::Event::MouseWheelScrolled:
            io.MouseWheel += event.mouseWheelScroll.delta;
            break;
        case sf::Event::MouseButtonPressed:
            point_at(event.mouseButton.x, event.mouseButton.y);
            if (event.mouseButton.button == sf::Mouse::Left) io.MouseDown[0] = true;
            break;
        case sf::Event::MouseButtonReleased:
            releasing_ = true;
            break;
        default:
            break;
    }
}

void Overlay::draw(Size window, double seconds, const std::function<void()>& compose) {
    ImGuiIO& io = ImGui::GetIO();
    const float scale = static_cast<float>(window.height) / look::design_height;
    io.DisplaySize = {static_cast<float>(window.width) / scale, look::design_height};
    io.DisplayFramebufferScale = {scale, scale};
    io.DeltaTime = std::max(static_cast<float>(seconds), 1e-4F);
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    compose();
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    if (std::exchange(releasing_, false)) io.MouseDown[0] = false;
}

void compose_progress(double fraction) {
    ImGui::GetBackgroundDrawList()->AddRectFilled({0, 0}, look::screen(),
                                                  IM_COL32(10, 12, 22, 255));
    look::begin_panel("progress");
    look::text("Going down…");
    ImGui::ProgressBar(static_cast<float>(fraction), {360, 10}, "");
    look::text("Esc cancels", look::faint_ink);
    ImGui::End();
}

}  // namespace inward
