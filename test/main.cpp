#define BOOST_TEST_MODULE inward
#ifdef _WIN32
#include <boost/test/included/unit_test.hpp>
#else
#include <boost/test/unit_test.hpp>
#endif
