#include "shaders.hpp"

#include <iomanip>

#include "inward/core/text.hpp"
#include "inward/tree/bricks/faces.hpp"
#include "inward/tree/view.hpp"

namespace inward::render {

gl::Program Shaders::build(std::string_view vertex, std::string_view fragment,
                           std::string_view options) const {
    std::string preamble =
        concat(std::scientific, "#version 330 core\n#define VIEW_DISTANCE ", tree::view_distance,
               "\n#define NEAR ", nearest_range, "\n#define LAMP_STRENGTH ", tree::lamp_strength,
               "\n#define LEAVING_SHARE ", tree::leaving_share, "\n");
    for (const std::string& option : split_words(options))
        preamble += concat("#define ", option, "\n");
    return {fragment, preamble + source(concat(vertex, ".vert")),
            preamble + source(concat(fragment, ".frag"))};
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
