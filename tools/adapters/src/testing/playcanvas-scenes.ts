import * as pc from 'playcanvas';
import { pattern } from './pattern';

const VERTEX = `attribute vec3 aPosition;
attribute vec2 aUv;
uniform mat4 matrix_model;
uniform mat4 matrix_viewProjection;
varying vec2 vUv;
void main() { vUv = aUv; gl_Position = matrix_viewProjection * matrix_model * vec4(aPosition, 1.0); }`;

function add(root, component, settings) {
  const entity = new pc.Entity();
  entity.addComponent(component, settings);
  root.addChild(entity);
  return entity;
}

export function addCamera(root, settings = {}) {
  const camera = add(root, 'camera', {
    clearColor: new pc.Color(0.2, 0.2, 0.3),
    nearClip: 0.5,
    farClip: 12,
    ...settings,
  });
  camera.setPosition(0.3, 2.1, 3.2);
  camera.lookAt(0, 0.3, 0);
  return camera;
}

function texture(device, seed = 0, settings = {}) {
  const size = { width: 16, height: 16, mipmaps: false, minFilter: pc.FILTER_LINEAR };
  return new pc.Texture(device, { ...size, format: pc.PIXELFORMAT_RGBA8, levels: [pattern(16, seed)], ...settings });
}

function shape(root, type, material, scale = 1.5, settings = {}) {
  const entity = add(root, 'render', { type, material, ...settings });
  entity.setLocalScale(scale, scale, scale);
  entity.setEulerAngles(0, 35, 0);
  entity.setPosition(0, 0.4, 0);
  return entity;
}

let made = 0;

function custom(body, parameters = {}, vertexGLSL = VERTEX) {
  const attributes = { aPosition: pc.SEMANTIC_POSITION, aUv: pc.SEMANTIC_TEXCOORD0 };
  const fragmentGLSL = `varying vec2 vUv;\n${body}`;
  const material = new pc.ShaderMaterial({ uniqueName: `custom${made++}`, attributes, vertexGLSL, fragmentGLSL });
  for (const [name, value] of Object.entries(parameters)) material.setParameter(name, value);
  return material;
}

const SHOWS_MAP = 'uniform sampler2D map;\nvoid main() { gl_FragColor = texture2D(map, vUv); }';

/** With a chunk that has only GLSL, the whole material is made from the engine's GLSL, and not from its WGSL. */
function standard(settings = {}) {
  const material = Object.assign(new pc.StandardMaterial(), settings);
  material.shaderChunksVersion = '2.24';
  material.getShaderChunks(pc.SHADERLANGUAGE_GLSL).set('litUserDeclarationPS', `const float made = ${made++}.0;`);
  material.update();
  return material;
}

function light(root, settings) {
  const entity = add(root, 'light', settings);
  entity.setPosition(1.2, 3, 1);
  entity.setEulerAngles(15, 0, -25);
  return entity;
}

function shadows({ root }, settings) {
  light(root, {
    castShadows: true,
    shadowResolution: 128,
    shadowDistance: 8,
    shadowBias: 0.3,
    normalOffsetBias: 0.1,
    ...settings,
  });
  const material = standard();
  shape(root, 'plane', material, 4, { castShadows: false }).setPosition(0, -0.4, 0);
  shape(root, 'box', material, 0.8);
}

/** What a second camera sees of a sphere that the first does not. */
function offscreen({ root, device, app }, target) {
  const layer = new pc.Layer({ name: `inner${made}` });
  app.scene.layers.push(layer);
  const inner = custom('void main() { gl_FragColor = vec4(vUv, 0.5, 1.0); }');
  shape(root, 'sphere', inner, 2, { layers: [layer.id] }).setPosition(0.4, 0.6, 0);
  const colorBuffer = texture(device, 0, { width: 64, height: 64, levels: undefined });
  addCamera(root, { layers: [layer.id], priority: -1, renderTarget: new pc.RenderTarget({ colorBuffer, ...target }) });
  return colorBuffer;
}

class Effect extends pc.PostEffect {
  constructor(device, body) {
    super(device);
    this.shader = pc.ShaderUtils.createShader(device, {
      uniqueName: `effect${made++}`,
      attributes: { aPosition: pc.SEMANTIC_POSITION },
      vertexGLSL: pc.PostEffect.quadVertexShader,
      fragmentGLSL: `varying vec2 vUv0;\nuniform sampler2D uColorBuffer;\n${body}`,
    });
  }

  render(input, output, rect) {
    this.device.scope.resolve('uColorBuffer').setValue(input.colorBuffer);
    this.drawQuad(output, this.shader, rect);
  }
}

export const SCENES = {
  'arrays of uniforms'({ root }) {
    const body = `uniform float weights[3];\nuniform vec3 tint;
void main() { gl_FragColor = vec4(vec3(vUv.x * weights[0], vUv.y * weights[1], weights[2]) * tint, 1.0); }`;
    shape(root, 'box', custom(body, { 'weights[0]': [0.9, 0.7, 0.4], tint: [1, 0.9, 0.8] }));
  },
  'samplers passed to functions'({ root, device }) {
    const body = `uniform sampler2D map;\nuniform sampler2D other;
vec4 read(sampler2D image, vec2 at) { return texture2D(image, at); }
vec4 accept(TEXTURE_ACCEPT(image)) { return read(image, vUv.yx); }
vec4 blend(sampler2D map, sampler2D second) { return mix(read(TEXTURE_PASS(map), vUv), accept(second), 0.3); }
void main() { gl_FragColor = blend(other, map); }`;
    shape(root, 'box', custom(body, { map: texture(device), other: texture(device, 1) }));
  },
  'a cube map and an array passed to functions'({ root, device }) {
    const body = `uniform samplerCube cube;\nuniform mediump sampler2DArray layers;
vec4 around(samplerCube image) { return textureCube(image, vec3(vUv - 0.5, 0.3)); }
vec4 within(mediump sampler2DArray image) { return texture(image, vec3(vUv, 1.0)); }
void main() { gl_FragColor = mix(around(cube), within(layers), 0.4); }`;
    const faces = (count) => [Array.from({ length: count }, (_, seed) => pattern(16, seed))];
    const cube = texture(device, 0, { cubemap: true, levels: faces(6) });
    shape(root, 'box', custom(body, { cube, layers: texture(device, 0, { arrayLength: 2, levels: faces(2) }) }));
  },
  'sampling under a varying condition'({ root, device }) {
    const body = `uniform sampler2D map;
void main() { if (vUv.x > 0.8) discard; if (vUv.y > 0.4) gl_FragColor = texture2D(map, vUv); else gl_FragColor = vec4(vUv, 0.0, 1.0); }`;
    shape(root, 'box', custom(body, { map: texture(device) }));
  },
  'a texture in the vertex shader'({ root, device }) {
    const vertex = VERTEX.replace(
      'void main',
      'uniform sampler2D map;\nfloat height(sampler2D image) { return texture2D(image, aUv).r; }\nvoid main',
    ).replace('vec4(aPosition,', 'vec4(aPosition * (0.8 + 0.4 * height(map)),');
    shape(root, 'sphere', custom(SHOWS_MAP, { map: texture(device) }, vertex), 2);
  },
  'two post-processes'({ root, device, camera }) {
    shape(root, 'box', custom(SHOWS_MAP, { map: texture(device) }));
    const blur = `vec4 tap(sampler2D image, float step) { return texture2D(image, vUv0 + vec2(step / 64.0, 0.0)); }
void main() { gl_FragColor = (tap(uColorBuffer, -1.0) + tap(uColorBuffer, 0.0) + tap(uColorBuffer, 2.0)) / 3.0; }`;
    const fade = 'void main() { gl_FragColor = vec4(texture2D(uColorBuffer, vUv0).bgr * (0.3 + vUv0.x), 1.0); }';
    for (const body of [blur, fade]) camera.postEffects.addEffect(new Effect(device, body));
  },
  'a render target'(stage) {
    const body = 'uniform sampler2D map;\nvoid main() { gl_FragColor = texture2D(map, getImageEffectUV(vUv)); }';
    shape(stage.root, 'box', custom(body, { map: offscreen(stage, { depth: true }) }));
  },
  'a depth texture compared in a function'(stage) {
    const settings = { width: 64, height: 64, levels: undefined, format: pc.PIXELFORMAT_DEPTH, compareOnRead: true };
    const depthBuffer = texture(stage.device, 0, { ...settings, compareFunc: pc.FUNC_LESS });
    offscreen(stage, { depthBuffer });
    const body = `uniform highp sampler2DShadow depths;
float nearer(highp sampler2DShadow image, float depth) {
  for (float lit = 1.0; lit > 0.0; lit -= 0.5)
    if (textureShadow(image, vec3(getImageEffectUV(vUv), depth + 0.02 * (lit - 1.0))) > 0.5) return lit;
  return 0.0;
}
void main() { gl_FragColor = vec4(nearer(depths, 0.99), nearer(depths, 0.85), vUv.x, 1.0); }`;
    shape(stage.root, 'box', custom(body, { depths: depthBuffer }));
  },
  PBR({ root, device }) {
    light(root, { type: 'directional', intensity: 1.5 });
    shape(root, 'sphere', standard({ diffuseMap: texture(device), useMetalness: true, metalness: 0.3, gloss: 0.6 }), 2);
  },
  'PBR with clear coat, sheen and tone mapping'({ root, device, camera }) {
    light(root, { type: 'directional', intensity: 2 });
    camera.toneMapping = pc.TONEMAP_ACES;
    const coat = {
      useMetalness: true,
      metalness: 0.1,
      clearCoat: 0.8,
      useSheen: true,
      sheen: new pc.Color(0.6, 0.2, 0.2),
    };
    shape(root, 'sphere', standard({ diffuseMap: texture(device, 1), ...coat }), 2);
  },
  'clustered lights'({ root }) {
    light(root, { type: 'omni', color: new pc.Color(1, 0.5, 0.2), range: 8, intensity: 2 });
    light(root, { type: 'spot', color: new pc.Color(0.2, 0.5, 1), range: 8 }).setPosition(0.5, 3, 1);
    shape(root, 'sphere', standard(), 2);
  },
  'shadows, compared': (stage) => shadows(stage, { type: 'directional', shadowType: pc.SHADOW_PCF3_32F }),
  'shadows, from a spot light': (stage) => shadows(stage, { type: 'spot', intensity: 2, shadowBias: 0.05 }),
};

/** Scenes that have no WebGL picture to match. */
export const FAULTY_SCENES = {
  'a broken shader'({ root }) {
    shape(root, 'sphere', custom('void main() {\n  gl_FragColor = vec4(vUv, missing, 1.0);\n}'));
    shape(root, 'box', custom('void main() { gl_FragColor = vec4(vUv, 0.25, 1.0); }'));
  },
};
