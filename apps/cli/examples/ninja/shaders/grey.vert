#include "quad.glsl"
