#include "shaders.hpp"

#include <iomanip>

#include "inward/core/text.hpp"
#include "inward/tree/bricks/faces.hpp"
#include "inward/tree/view.hpp"
#include "lighting.hpp"

namespace inward::render {

gl::Program Shaders::build(std::string_view vertex, std::string_view fragment,
                           std::string_view options) const {
    std::string preamble = "#version 330 core\n";
    for (const auto& [name, value] : std::to_array<std::pair<std::string_view, double>>(
             {{"VIEW_DISTANCE", tree::view_distance},
              {"NEAR", nearest_range},
              {"LAMP_STRENGTH", tree::lamp_strength},
              {"LEAVING_SHARE", tree::leaving_share},
              {"LIQUID_LEAVING_SHARE", tree::liquid_leaving_share},
              {"DEPTHS_BRIGHTNESS", tree::depths_brightness},
              {"SWIMMER_CLEAR_DEPTH", swimmer_clear_depth},

              {"SHADOW_LIFT", shadow_lift},
              {"SHADOW_SPREAD", shadow_spread},
              {"MIRROR_SPREAD", mirror_spread},
              {"LIFT_IN_PIXELS", lift_in_pixels},
              {"DUST_REACH", dust_reach},
              {"RIM_STEPS", rim_steps},
              {"SUN_WIDTH", sun_width}}))
        preamble += concat("#define ", name, ' ', std::scientific, value, '\n');
    if (driver_ == Driver::software) preamble += "#define SOFTWARE\n";
    for (const std::string& option : split_words(options))
        preamble += concat("#define ", option, "\n");
    const auto stage = [&](const std::string& file) {
        return gl::Program::Source{file, preamble + source(file)};
    };
    gl::Program program(stage(concat(vertex, ".vert")), stage(concat(fragment, ".frag")));
    // Software OpenGL compiles at the first draw anyway, and holds megabytes for each program.
    if (driver_ == Driver::card) program.link();
    return program;
}

std::string Shaders::source(const std::string& file) const {
    const std::string text = resources_.text("shaders/" + file);
    std::string whole = "#line 1\n";
    int number = 1;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        const std::vector<std::string_view> parts = split(line, '"');
        const bool includes = parts.size() == 3 && parts[0] == "#include ";
        whole += includes ? concat(source(std::string(parts[1])), "#line ", number) : line;
        whole += '\n';
    }
    return whole;
}

}  // namespace inward::render
