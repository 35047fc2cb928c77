// Functions whose standard versions differ between platforms in their last bits. These use only
// the operations that IEEE 754 rounds exactly, so they give the same bits everywhere.
#pragma once

namespace inward::portable {

double sin(double radians);
double cos(double radians);
/// Exact at multiples of 90, so that looking along an axis moves along it.
double sin_degrees(double degrees);
double cos_degrees(double degrees);
double atan2(double y, double x);
double exp2(double power);

}  // namespace inward::portable
