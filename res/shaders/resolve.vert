#include "resolve_frame.glsl"
#include "giving.glsl"
