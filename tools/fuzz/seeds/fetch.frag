#version 300 es
#extension GL_EXT_shader_framebuffer_fetch_non_coherent : require
precision mediump float;
uniform vec4 tint;
layout(noncoherent) inout vec4 color;
void main() { color.rgb = mix(color.rgb, tint.rgb, tint.a); }
