// Inward as a library. This header is its whole public interface.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// find_package(Inward) sets this to the folder that was installed.
#ifndef INWARD_RESOURCES
#define INWARD_RESOURCES ""
#endif

namespace inward {

struct EngineSetup {
    /// If it exists, it is opened, and it alone decides the seed, the world and the packs.
    std::filesystem::path save{};
    /// A decimal integer is itself, and other text is hashed.
    std::string seed = "0";
    std::string world = "inward:cosmos";
    std::vector<std::filesystem::path> packs{};
    /// Where simulated planets are kept from one run to the next. With none, they are not.
    std::filesystem::path planet_cache{};
    int threads = 1;
};

/// One world, with no window. Paths and blocks are written as in the console: "7a3_221" and
/// "inward:lamp". A call that fails changes nothing, and throws a std::runtime_error that says why.
/// Only the thread that made it may use it.
class Engine {
public:
    /// With no `resources`, it looks for `res/` as the program does.
    explicit Engine(const EngineSetup& setup = {},
                    const std::filesystem::path& resources = INWARD_RESOURCES);
    Engine(Engine&& other) noexcept;
    Engine& operator=(Engine&& other) noexcept;
    ~Engine();

    /// What had no effect in the setup's packs or seed, such as a file that nothing reads.
    const std::vector<std::string>& warnings() const;

    std::string block(std::string_view path);
    /// The 4,096 blocks inside one, at x + 16 * z + 256 * y.
    std::vector<std::string> inside(std::string_view path);
    /// Discards any edits inside the block that was there.
    void set(std::string_view path, std::string_view block);

    /// Nothing else writes to the disk, but for the planets' cache and commands that name a file.
    void save();
    /// Returns to the save.
    void load();

    /// Runs any console command, and returns its reply as one line of JSON. A failure is a reply
    /// too, with "ok" false.
    std::string command(std::string_view line);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace inward
