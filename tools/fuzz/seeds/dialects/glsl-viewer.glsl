#ifdef GL_ES
precision mediump float;
#endif
uniform sampler2D u_doubleBuffer0;
varying vec2 v_texcoord;
void main() {
#if defined(GLSLVIEWER) && !defined(DOUBLE_BUFFER_0)
  gl_FragColor = texture2D(u_doubleBuffer0, v_texcoord);
#else
  gl_FragColor = vec4(v_texcoord, 0.0, 1.0);
#endif
}
