#version 300 es
precision highp float;

in vec3 worldPosition;
in vec3 worldNormal;
in vec2 texCoord;

uniform sampler2D albedoMap;
uniform vec3 cameraPosition;
uniform vec3 lightDirection; // = 0.5, 0.8, 0.6
uniform vec3 lightColor; // = 1.0, 0.9, 0.75
uniform float roughness; // = 0.35
uniform bool rimLight; // = 1

out vec4 fragColor;

const float PI = 3.14159265;

// Schlick's approximation of how much a dielectric reflects.
float fresnel(float cosine) {
  return 0.04 + 0.96 * pow(1.0 - clamp(cosine, 0.0, 1.0), 5.0);
}

// The GGX distribution, with Kelemen's visibility term.
float highlight(vec3 normal, vec3 toEye, vec3 toLight) {
  vec3 halfway = normalize(toEye + toLight);
  float alpha2 = pow(max(roughness, 0.05), 4.0);
  float facing = max(dot(normal, halfway), 0.0);
  float spread = facing * facing * (alpha2 - 1.0) + 1.0;
  float grazing = max(dot(toLight, halfway), 0.1);
  return alpha2 / (PI * spread * spread) * fresnel(grazing) / (4.0 * grazing * grazing);
}

void main() {
  vec3 normal = normalize(gl_FrontFacing ? worldNormal : -worldNormal);
  vec3 toEye = normalize(cameraPosition - worldPosition);
  vec3 toLight = normalize(lightDirection);
  vec3 albedo = pow(texture(albedoMap, texCoord).rgb, vec3(2.2));

  vec3 sky = mix(vec3(0.06, 0.04, 0.03), vec3(0.16, 0.22, 0.34), normal.y * 0.5 + 0.5);
  vec3 direct = (albedo + PI * highlight(normal, toEye, toLight)) * max(dot(normal, toLight), 0.0);
  vec3 color = albedo * sky + direct * lightColor;
  if (rimLight) color += 2.0 * sky * fresnel(dot(normal, toEye));

  fragColor = vec4(pow(color / (1.0 + 0.3 * color), vec3(1.0 / 2.2)), 1.0);
}
