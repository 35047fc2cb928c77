#pragma once

#include <string>
#include <vector>

namespace inward::content {

/// Something in a pack or a heightmap that has no effect, or that was not taken as it stands.
struct InputWarning {
    /// As "file:line: cause".
    std::string text() const {
        return file + (line > 0 ? ':' + std::to_string(line) : "") + ": " + cause;
    }

    std::string file;
    /// 0 for the whole file.
    int line = 0;
    std::string cause;
};

using InputWarnings = std::vector<InputWarning>;

}  // namespace inward::content
