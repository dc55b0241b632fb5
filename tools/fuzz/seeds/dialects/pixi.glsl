in vec2 vTextureCoord;
out vec4 finalColor;
uniform sampler2D uTexture;
uniform vec4 uInputClamp;
void main() {
  finalColor = texture(uTexture, clamp(vTextureCoord, uInputClamp.xy, uInputClamp.zw)).bgra;
}
