uniform vec3 tints[NUM_POINT_LIGHTS + 1];
void main() {
  vec3 sum = cameraPosition;
  #pragma unroll_loop_start
  for (int i = 0; i < 1; i++) {
    sum += tints[i] * float(UNROLLED_LOOP_INDEX);
  }
  #pragma unroll_loop_end
  gl_FragColor = viewMatrix * vec4(sum, 1.0);
}
