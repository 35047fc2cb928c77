// Tests name the parts of every module without their namespaces.
#pragma once

namespace inward {

namespace content {}
namespace generation {}
namespace changes {}
namespace world {}
namespace tree {}
namespace sim {}
namespace game {}
namespace render {}
namespace client {}
namespace tools {}

namespace test {

using namespace content;
using namespace generation;
using namespace changes;
using namespace world;
using namespace tree;
using namespace sim;
using namespace game;
using namespace render;
using namespace client;
using namespace tools;

}  // namespace test
}  // namespace inward
