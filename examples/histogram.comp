#version 310 es
// Counts an image's pixels by brightness, as automatic exposure needs. Each workgroup counts its own tile in shared
// memory, so the buffer sees one addition for each bin and not one for each pixel.

#define BINS 64u

layout(local_size_x = 8, local_size_y = 8) in;

uniform highp sampler2D picture;

layout(std430, binding = 0) buffer Histogram {
  uint counts[BINS];
};

shared uint tileCounts[BINS];

uint binOf(vec3 color) {
  float luminance = dot(color, vec3(0.2126, 0.7152, 0.0722));
  return min(uint(luminance * float(BINS)), BINS - 1u);
}

void main() {
  tileCounts[gl_LocalInvocationIndex] = 0u;
  barrier();

  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (all(lessThan(pixel, textureSize(picture, 0)))) {
    atomicAdd(tileCounts[binOf(texelFetch(picture, pixel, 0).rgb)], 1u);
  }
  barrier();

  atomicAdd(counts[gl_LocalInvocationIndex], tileCounts[gl_LocalInvocationIndex]);
}
