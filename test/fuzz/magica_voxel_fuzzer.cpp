#include "models.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace inward::test;
    return check_model(decode_magica_voxel, as_text(data, size));
}
