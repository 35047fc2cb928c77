// What tests need of the operating system. Each folder in test/systems/ gives all of it.
#pragma once

#include <cstdint>
#include <filesystem>

namespace inward::test {

/// It stays the same when the file is renamed.
std::uint64_t identity_of(const std::filesystem::path& file);
/// As another program would find the bytes that SQLite locks.
bool is_locked(const std::filesystem::path& file);
/// A symbolic link, or a hard one where users may not make those.
void link_to(const std::filesystem::path& file, const std::filesystem::path& name);
void set_variable(const char* name, const char* value);

}  // namespace inward::test
