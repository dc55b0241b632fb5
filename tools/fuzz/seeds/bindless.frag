#version 450
#extension GL_ARB_bindless_texture : require
struct Material { vec4 tint; sampler2D map; };
layout(std140) uniform Scene { Material materials[4]; uvec2 target; };
layout(bindless_sampler) uniform sampler2D fallback;
flat in int id;
out vec4 color;
sampler2D choose(sampler2D map) { return uvec2(map) == uvec2(0) ? fallback : map; }
void main() {
  layout(rgba8) coherent image2D image = image2D(target);
  color = texture(choose(materials[id].map), gl_FragCoord.xy) * materials[id].tint + imageLoad(image, ivec2(0));
}
