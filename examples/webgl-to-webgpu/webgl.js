// The draw call as it was.
import { background, texels, textureSize, vertexCount, vertices } from './scene.js';

export function drawWithWebGl(canvas, sources) {
  const gl = canvas.getContext('webgl2', { antialias: false });
  const program = gl.createProgram();
  for (const [stage, source] of Object.entries(sources)) {
    const shader = gl.createShader(stage === 'vertex' ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);

  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);
  for (const [i, name] of ['position', 'normal', 'uv'].entries()) {
    const location = gl.getAttribLocation(program, name);
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, name === 'uv' ? 2 : 3, gl.FLOAT, false, 32, 12 * i);
  }
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, textureSize, textureSize, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.enable(gl.DEPTH_TEST);
  gl.enable(gl.CULL_FACE);
  gl.clearColor(...background);

  return (uniforms) => {
    for (const [name, value] of Object.entries(uniforms)) {
      const location = gl.getUniformLocation(program, name);
      if (value.length > 4) gl[`uniformMatrix${Math.sqrt(value.length)}fv`](location, false, value);
      else if (value.length) gl[`uniform${value.length}fv`](location, value);
      else gl.uniform1f(location, value);
    }
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.drawArrays(gl.TRIANGLES, 0, vertexCount);
  };
}
