// What both APIs draw. Nothing here knows of either.

const [AROUND, ACROSS] = [48, 24];

/** A position, a normal and a texture coordinate. */
function torusVertex(i, j) {
  const [u, v] = [(2 * Math.PI * i) / AROUND, (2 * Math.PI * j) / ACROSS];
  const normal = [Math.cos(v) * Math.cos(u), Math.cos(v) * Math.sin(u), Math.sin(v)];
  const center = [Math.cos(u), Math.sin(u), 0];
  return [...normal.map((n, axis) => center[axis] + 0.45 * n), ...normal, (3 * i) / AROUND, j / ACROSS];
}

function torusQuad(index) {
  const [i, j] = [index % AROUND, Math.floor(index / AROUND)];
  return [0, 1, 3, 0, 3, 2].flatMap((corner) => torusVertex(i + (corner & 1), j + (corner >> 1)));
}

export const vertices = new Float32Array(Array.from({ length: AROUND * ACROSS }, (_, i) => torusQuad(i)).flat());
export const vertexCount = 6 * AROUND * ACROSS;

export const textureSize = 64;
export const texels = new Uint8Array(4 * textureSize ** 2).map((_, i) => {
  const [x, y] = [(i >> 2) % textureSize, Math.floor((i >> 2) / textureSize)];
  return ((x ^ y) & 8 ? [235, 225, 200, 255] : [200, 40 + 2 * y, 40 + 2 * x, 255])[i & 3];
});

export const background = [0.08, 0.09, 0.12, 1];

export function uniformsAt(degrees) {
  const model = new DOMMatrix().rotate(-degrees, degrees / 2, 0).toFloat32Array();
  return {
    model,
    normalMatrix: model.filter((_, i) => i < 12 && i % 4 < 3),
    // GL's own projection, with depth from -w to w, for a camera four units from the origin.
    viewProjection: [2.4, 0, 0, 0, 0, 2.4, 0, 0, 0, 0, -1.25, -1, 0, 0, 2.75, 4],
    cameraPosition: [0, 0, 4],
    lightDirection: [0.5, 0.8, 0.6],
    lightColor: [1, 0.9, 0.75],
    roughness: 0.35,
    rimLight: true,
  };
}
