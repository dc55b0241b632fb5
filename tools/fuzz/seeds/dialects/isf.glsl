/*{ "ISFVSN": "2", "INPUTS": [{ "NAME": "inputImage", "TYPE": "image" }, { "NAME": "gain", "TYPE": "float", "DEFAULT": 1 }] }*/
void main() {
  gl_FragColor = gain * IMG_NORM_PIXEL(inputImage, isf_FragNormCoord + sin(TIME) / RENDERSIZE);
}
