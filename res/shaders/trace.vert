#include "frame.glsl"
#include "giving.glsl"
