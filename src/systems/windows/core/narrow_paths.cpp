// Before GCC 13, a path gives its text as UTF-8 but reads it as Latin-1. The linker sends that
// reading here (see cmake/windows/dependencies.cmake).
#include <codecvt>

namespace inward::platform {

std::codecvt_base::result read_utf8(
    const void* facet, std::mbstate_t& state, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, wchar_t* to_end,
    wchar_t*& to_next) asm("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

std::codecvt_base::result read_utf8(const void* /*facet*/, std::mbstate_t& state, const char* from,
                                    const char* from_end, const char*& from_next, wchar_t* to,
                                    wchar_t* to_end, wchar_t*& to_next) {
    return std::codecvt_utf8_utf16<wchar_t>().in(state, from, from_end, from_next, to, to_end,
                                                 to_next);
}

}  // namespace inward::platform
