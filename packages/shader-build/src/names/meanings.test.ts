import { expect, test } from 'vitest';
import { attributeMeaning } from './attribute-meaning';
import { uniformMeaning } from './uniform-meaning';

test.each([
  ['aVertexPosition a_pos vertex gl_Vertex vWorldPosition', 'position'],
  ['aTextureCoord a_texcoord0 inUV uv2 gl_MultiTexCoord0', 'uv'],
  ['aVertexNormal NORMAL', 'normal'],
  ['aVertexColor aCol instanceColor', 'color'],
  ['context instancePosition gl_VertexID', undefined],
])('an attribute named %s holds %s', (names, meaning) =>
  expect(new Set(names.split(' ').map(attributeMeaning))).toEqual(new Set([meaning])),
);

test.each([
  [1, 'time iTime u_time iGlobalTime TIME Frame.time iChannelTime[2]', 'time'],
  [1, 'lifetime lifeTime timeScale u_runtime time.speed superresolution x', undefined],
  [1, 'iTimeDelta TIMEDELTA u_delta', 'time step'],
  [1, 'iResolution u_resolution screenSize RENDERSIZE screenResolution', 'canvas size'],
  [1, 'u_tex0Resolution iChannelResolution[0]', 'texture size'],
  [4, 'uMVMatrix modelViewMatrix gl_ModelViewMatrix mvmatrix', 'model view'],
  [4, 'uPMatrix u_projection', 'projection'],
  [4, 'uVMatrix viewMatrix', 'view'],
  [4, 'u_mvp worldViewProjection u_matrix', 'model view projection'],
  [3, 'uNMatrix normalMatrix', 'normal'],
  [3, 'u_matrix normalMapTransform', undefined],
  [4, 'colorMatrix preview time projectionMatrixInverse cameraWorldMatrix', undefined],
])('a uniform of %d columns named %s means %s', (columns, names, meaning) =>
  expect(new Set(names.split(' ').map((name) => uniformMeaning(name, { columns })))).toEqual(new Set([meaning])),
);
