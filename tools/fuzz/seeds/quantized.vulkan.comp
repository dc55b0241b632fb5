#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 4) in;
layout(constant_id = 0) const uint8_t BIAS = uint8_t(8);

struct Block {
  float16_t scale;
  uint8_t codes[6];
};
layout(binding = 0) readonly buffer Weights { Block blocks[]; };
layout(binding = 1) buffer Results { uint64_t hash; f16vec4 sums[]; };

uint64_t scramble(uint64_t x) {
  x = (x ^ (x >> 31)) * 0x9e3779b97f4a7c15ul;
  return x + uint64_t(findMSB(x)) - 1ul;
}

void main() {
  Block block = blocks[gl_GlobalInvocationID.x];
  f16vec4 sum = f16vec4(0.5hf);
  for (uint16_t i = 0us; i < 6us; i += 2us) {
    u8vec2 pair = u8vec2(block.codes[i], block.codes[i + 1us]);
    i16vec4 levels = i16vec4(pair & uint8_t(15), pair >> 4) - int16_t(BIAS);
    sum = fma(f16vec4(levels), f16vec4(block.scale), sum);
  }
  sums[gl_GlobalInvocationID.x] = clamp(sum, -100.0hf, 100.0hf);
  hash = scramble(pack64(float16BitsToUint16(sum)));
}
