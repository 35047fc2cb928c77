#define BOOST_TEST_MODULE inward
#include <boost/test/unit_test.hpp>
