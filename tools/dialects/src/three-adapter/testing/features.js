/** A scene for each thing that a material can do. Each is given a renderer, and leaves its picture on the canvas. */
import * as THREE from 'three';
import { RectAreaLightUniformsLib } from 'three/addons/lights/RectAreaLightUniformsLib.js';
import { Reflector } from 'three/addons/objects/Reflector.js';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { ShaderPass } from 'three/addons/postprocessing/ShaderPass.js';
import { ClippingGroup, CubeRenderTarget, NodeMaterial, RenderPipeline, TSL } from 'three/webgpu';
import {
  at,
  ball,
  basic,
  box,
  drawTo,
  eye,
  fromLibrary,
  glsl,
  gradient,
  painted,
  pattern,
  SIZE,
  sceneOf,
  sheet,
  show,
  stillLife,
  texels,
  uploaded,
} from './props';

/** A lit box before a wall, both in GLSL. */
function shadowScene(renderer, lights, caster = box(fromLibrary('phong', { lights: true }), 1).rotateX(0.4)) {
  renderer.shadowMap.enabled = true;
  const wall = at(sheet(fromLibrary('phong', { lights: true }), 6), 0, 0, -1);
  for (const each of [caster, ...lights]) each.castShadow = true;
  for (const each of [caster, wall]) each.receiveShadow = true;
  return sceneOf(wall, caster, ...lights);
}

const sampling = (map, lookUp = 'texture2D(map, vUv)', type = 'sampler2D') =>
  glsl(`uniform ${type} map;`, `gl_FragColor = ${lookUp};`, { map });

/** Side by side, in a grid of three columns. */
const tiles = (...materials) =>
  materials.map((material, i) => at(sheet(material, 1.1), ((i % 3) - 1) * 1.2, (1 - Math.floor(i / 3)) * 1.2, 0));

const uniforms = {
  'uniforms of every kind, changed between frames'(renderer) {
    const material = glsl(
      `struct Lamp { vec3 color; float gains[2]; bool on; };
      uniform Lamp lamps[2]; uniform float f, list[3], unset; uniform int i; uniform uint u; uniform bool b; uniform ivec2 iv;
      uniform vec2 points[2]; uniform vec3 flat3[2], color; uniform vec4 q; uniform mat2 m2; uniform mat3 m3; uniform mat4 m4[2];`,
      `vec3 rows[8] = vec3[](lamps[1].color * lamps[1].gains[1] * float(lamps[1].on), vec3(f, list[2], unset),
        vec3(float(i), float(u), float(iv.y)) / 9.0, vec3(points[1], float(b)), flat3[1], color * q.w,
        m3 * vec3(m2 * vec2(0.3, 0.5), 0.2), m4[1][3].xyz);
      gl_FragColor = vec4(rows[int(vUv.y * 7.99)], 1.0);`,
      {
        lamps: [0, 1].map((n) => ({ color: new THREE.Color(n, 0.5, 0.2), gains: [0.1, 0.8], on: n > 0 })),
        f: 0,
        list: new Float32Array([0, 0, 0.7]),
        i: 3,
        u: 7,
        b: true,
        iv: [1, 5],
        points: [new THREE.Vector2(), new THREE.Vector2(0.2, 0.9)],
        flat3: [0, 0, 0, 0.9, 0.4, 0.6],
        color: new THREE.Color(0x40a0f0),
        q: new THREE.Quaternion(0, 0, 0.6, 0.8),
        m2: [1, 0.5, 0, 1],
        m3: new THREE.Matrix3().set(1, 1, 0, 0, 1, 0, 0, 0, 2),
        m4: [new THREE.Matrix4(), new THREE.Matrix4().makeTranslation(0.1, 0.6, 0.9)],
      },
    );
    const mesh = sheet(material);
    show(renderer, mesh);
    material.uniforms.f.value = 0.8;
    material.uniforms.lamps.value[1].color.b = 0.9;
    show(renderer, mesh);
  },
  'uniforms that change between the objects of one frame'(renderer) {
    const material = glsl('uniform float red;', 'gl_FragColor = vec4(red, vUv, 1.0);', { red: 0 });
    const meshes = tiles(material, material, material);
    for (const [i, mesh] of meshes.entries())
      mesh.onBeforeRender = () => {
        material.uniforms.red.value = i / 2;
        material.uniformsNeedUpdate = true;
      };
    show(renderer, ...meshes);
  },
  "a material's own onBeforeRender"(renderer) {
    const material = glsl('uniform vec4 viewport;', 'gl_FragColor = vec4(gl_FragCoord.xy / viewport.zw, 0.5, 1.0);', {
      viewport: new THREE.Vector4(),
    });
    material.onBeforeRender = (caller) => caller.getCurrentViewport(material.uniforms.viewport.value);
    show(renderer, sheet(material));
  },
  'uniform groups'(renderer) {
    const group = new THREE.UniformsGroup().setName('Look');
    const turn = new THREE.Matrix3().set(0, 1, 0, 1, 0, 0, 0, 0, 1);
    for (const value of [0.5, new THREE.Vector3(0.9, 0.6, 0.3), 0.25, turn]) group.add(new THREE.Uniform(value));
    group.add([0.1, 0.7].map((value) => new THREE.Uniform(value)));
    const head = 'uniform Look { float gain; vec3 tint; float lift; mat3 turn; float list[2]; };';
    const body = 'gl_FragColor = vec4(turn * tint * vec3(vUv, list[1]) * gain + lift, 1.0);';
    show(renderer, sheet(glsl(head, body, {}, { uniformsGroups: [group] })));
  },
  'defines, needsUpdate, chunks and onBeforeCompile'(renderer) {
    THREE.ShaderChunk.own_chunk = 'float wave(float x) { return sin(x * PI2) * 0.5 + 0.5; }';
    const head = '#include <common>\n#include <own_chunk>';
    const material = glsl(
      head,
      'gl_FragColor = vec4(wave(vUv.x * WAVES), vUv.y, BLUE, 1.0);',
      {},
      { defines: { WAVES: '1.0' } },
    );
    material.onBeforeCompile = (shader) => {
      shader.fragmentShader = `uniform float blue;\n${shader.fragmentShader.replace('BLUE', 'blue')}`;
      shader.uniforms.blue = { value: 0.7 };
    };
    const mesh = sheet(material);
    show(renderer, mesh);
    material.defines.WAVES = '3.0';
    material.needsUpdate = true;
    show(renderer, mesh);
  },
  'raw materials in both versions, with gl_FragCoord, derivatives and flat varyings'(renderer) {
    const head = 'precision highp float; uniform mat4 projectionMatrix, modelViewMatrix;';
    const place = 'gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);';
    const old = new THREE.RawShaderMaterial({
      vertexShader: `${head} attribute vec3 position; void main() { ${place} }`,
      fragmentShader: `precision highp float; void main() { gl_FragColor = vec4(gl_FragCoord.xy / ${SIZE}.0, gl_FragCoord.z, 1.0); }`,
    });
    const modern = new THREE.RawShaderMaterial({
      glslVersion: THREE.GLSL3,
      vertexShader: `${head} in vec3 position; in vec2 uv; flat out vec2 corner; out float y; void main() { corner = uv; y = position.y; ${place} }`,
      fragmentShader:
        'precision highp float; flat in vec2 corner; in float y; out vec4 color; void main() { color = vec4(corner, dFdy(y) * 5.0, 1.0); }',
    });
    show(renderer, at(box(old), -0.7, 0.6, 0), at(sheet(modern, 1.5), 0.9, -0.8, 0));
  },
};

const textures = {
  'textures of every kind'(renderer) {
    const floats = Float32Array.from(texels(), (value) => value / 255);
    const integers = new THREE.DataTexture(
      Uint32Array.from(texels()),
      8,
      8,
      THREE.RGBAIntegerFormat,
      THREE.UnsignedIntType,
    );
    const materials = [
      sampling(
        pattern({ wrapS: THREE.RepeatWrapping, wrapT: THREE.MirroredRepeatWrapping, magFilter: THREE.LinearFilter }),
        'texture2D(map, vUv * 1.5)',
      ),
      sampling(Object.assign(new THREE.CanvasTexture(painted()), { colorSpace: THREE.SRGBColorSpace })),
      sampling(uploaded(new THREE.DataTexture(floats, 8, 8, THREE.RGBAFormat, THREE.FloatType))),
      sampling(uploaded(integers), 'vec4(texelFetch(map, ivec2(vUv * 7.9), 0)) / 255.0', 'usampler2D'),
      sampling(uploaded(new THREE.Data3DTexture(texels(8, 4), 8, 8, 4)), 'texture(map, vec3(vUv, 0.6))', 'sampler3D'),
      sampling(
        uploaded(new THREE.DataArrayTexture(texels(8, 4), 8, 8, 4)),
        'texture(map, vec3(vUv, 3.0))',
        'sampler2DArray',
      ),
      sampling(
        uploaded(new THREE.CubeTexture([0, 1, 2, 3, 4, 5].map(painted)), {
          generateMipmaps: false,
          minFilter: THREE.LinearFilter,
        }),
        'textureCube(map, vec3(vUv * 3.0 - 1.5, 1.0))',
        'samplerCube',
      ),
      sampling(null, 'texture2D(map, vUv) + vec4(0.2, 0.4, 0.0, 1.0)'),
      glsl('uniform sampler2D maps[2];', 'gl_FragColor = texture2D(maps[0], vUv) * texture2D(maps[1], vUv.yx);', {
        maps: [pattern(), pattern({}, 1)],
      }),
    ];
    show(renderer, ...tiles(...materials));
  },
  async 'bitmaps, video frames and mipmaps'(renderer) {
    const video = Object.assign(new THREE.VideoFrameTexture(), { colorSpace: THREE.SRGBColorSpace });
    video.setFrame(new VideoFrame(painted(), { timestamp: 0 }));
    const bitmap = uploaded(new THREE.Texture(await createImageBitmap(painted())));
    const [mipmapped, plain] = [THREE.NearestMipmapNearestFilter, THREE.NearestFilter].map((minFilter) =>
      sampling(Object.assign(new THREE.CanvasTexture(painted()), { minFilter }), 'textureLod(map, vUv, 2.0)'),
    );
    show(renderer, ...tiles(sampling(video), sampling(bitmap), mipmapped, plain));
    video.image.close();
  },
  'a render target that is drawn again, and its depth texture'(renderer) {
    const target = new THREE.WebGLRenderTarget(32, 32, { depthTexture: new THREE.DepthTexture(32, 32) });
    const body =
      'gl_FragColor = vUv.x < 0.5 ? texture2D(map, vUv) : vec4(fract(texelFetch(depth, ivec2(vUv * 32.0), 0).rrr * 4.0), 1.0);';
    const screen = sheet(
      glsl('uniform sampler2D map, depth;', body, { map: target.texture, depth: target.depthTexture }),
    );
    drawTo(renderer, target, ball(gradient()));
    show(renderer, screen);
    drawTo(renderer, target, ...stillLife());
    show(renderer, screen);
  },
  'a multisampled target, resized'(renderer) {
    const target = drawTo(renderer, new THREE.WebGLRenderTarget(8, 8, { samples: 4 }), sheet(gradient(), 9));
    const screen = sheet(sampling(target.texture));
    show(renderer, screen);
    target.setSize(32, 32);
    drawTo(renderer, target, sheet(glsl('', 'gl_FragColor = vec4(fract(vUv * 2.0), 0.3, 1.0);'), 9));
    show(renderer, screen);
  },
  'a cube camera'(renderer) {
    const target = new (renderer.isWebGPURenderer ? CubeRenderTarget : THREE.WebGLCubeRenderTarget)(16);
    const vertexShader =
      'varying vec2 vUv; varying vec3 vNormal; void main() { vNormal = position; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }';
    const sky = ball(
      glsl('', 'gl_FragColor = vec4(normalize(vNormal) * 0.5 + 0.5, 1.0);', {}, { vertexShader, side: THREE.BackSide }),
    );
    new THREE.CubeCamera(0.1, 10, target).update(renderer, sceneOf(sky));
    show(
      renderer,
      ball(sampling(target.texture, 'textureCube(map, reflect(vec3(0, 0, -1), normalize(vNormal)))', 'samplerCube')),
    );
  },
  'targets with layers, and depths that are compared or multisampled'(renderer) {
    const layered = [new THREE.WebGLArrayRenderTarget(16, 16, 2), new THREE.WebGL3DRenderTarget(16, 16, 2)];
    if (renderer.isWebGPURenderer) layered[1] = new THREE.RenderTarget3D(16, 16, 2);
    for (const target of layered) {
      target.texture.minFilter = target.texture.magFilter = THREE.NearestFilter;
      renderer.setRenderTarget(target, 1);
      show(renderer, sheet(gradient(), 4));
    }
    const slope = () =>
      sheet(glsl('', 'gl_FragColor = vec4(1.0); gl_FragDepth = floor(vUv.y * 8.0) / 8.0 + 0.02;'), 3.75);
    const [compared, multisampled] = [0, 4].map((samples) =>
      drawTo(
        renderer,
        new THREE.WebGLRenderTarget(8, 8, {
          samples,
          depthTexture: Object.assign(new THREE.DepthTexture(8, 8), {
            compareFunction: samples ? null : THREE.LessCompare,
          }),
        }),
        slope(),
      ),
    );
    const materials = [
      sampling(layered[0].texture, 'texture(map, vec3(vUv, 1.0))', 'sampler2DArray'),
      sampling(layered[1].texture, 'texture(map, vec3(vUv, 0.75))', 'sampler3D'),
      sampling(compared.depthTexture, 'vec4(texture(map, vec3(vUv, 0.3)), vUv, 1.0)', 'sampler2DShadow'),
      sampling(multisampled.depthTexture),
    ];
    show(renderer, ...tiles(...materials));
  },
  'a sampler in a struct, and outputs of fewer than four floats'(renderer) {
    const output = (type, value) => glsl(`out ${type} color;`, `color = ${value};`, {}, { glslVersion: THREE.GLSL3 });
    const red = drawTo(
      renderer,
      new THREE.WebGLRenderTarget(8, 8, { format: THREE.RedFormat, type: THREE.FloatType }),
      sheet(output('float', 'vUv.y'), 4),
    );
    const material = glsl(
      'struct Layer { sampler2D map; float gain; }; uniform Layer layer;',
      'gl_FragColor = texture2D(layer.map, vUv) * layer.gain;',
      { layer: { map: red.texture, gain: 0.8 } },
    );
    show(
      renderer,
      ...tiles(material, glsl('', 'if (vUv.x > vUv.y * 0.9) discard; gl_FragColor = vec4(vUv, 1.0, 1.0);')),
    );
  },
  'several outputs'(renderer) {
    const head = 'layout(location = 0) out vec4 first; layout(location = 1) out vec4 second;';
    const material = glsl(
      head,
      'first = vec4(vUv, 0, 1); second = vec4(abs(vNormal), 1);',
      {},
      { glslVersion: THREE.GLSL3 },
    );
    const target = drawTo(
      renderer,
      new THREE.WebGLRenderTarget(16, 16, { count: 2 }),
      at(box(material), 0, 0.5, 0),
      sheet(material, 5),
    );
    show(renderer, ...tiles(...target.textures.map((texture) => sampling(texture))));
  },
  "a mirror inside TSL's pass()"(renderer) {
    const mirror = at(
      new Reflector(new THREE.PlaneGeometry(6, 6), { multisample: 0, textureWidth: 64, textureHeight: 64 }),
      0,
      -0.7,
      0,
    );
    mirror.rotation.x = -1.3;
    const scene = Object.assign(
      sceneOf(mirror, at(box(fromLibrary('normal')), -0.4, -0.2, 0), at(box(basic(0xe08020), 1.2), 0.7, -0.5, 0.2)),
      { background: new THREE.Color(0x406080) },
    );
    if (renderer.isWebGPURenderer) return new RenderPipeline(renderer, TSL.pass(scene, eye())).render();
    const composer = new EffectComposer(renderer);
    composer.addPass(new RenderPass(scene, eye()));
    composer.addPass(new OutputPass());
    composer.render();
  },
  'an EffectComposer'(renderer) {
    renderer.toneMapping = THREE.ACESFilmicToneMapping;
    const composer = new EffectComposer(renderer);
    composer.addPass(
      new RenderPass(Object.assign(sceneOf(...stillLife()), { background: new THREE.Color(0x406080) }), eye()),
    );
    composer.addPass(new ShaderPass(sampling(null, 'texture2D(map, vUv).gbra * (0.5 + vUv.y)'), 'map'));
    composer.addPass(new OutputPass());
    composer.render();
  },
};

const state = {
  'depths that are shared with built-in materials': (renderer) => show(renderer, ...stillLife()),
  'blending, over a background'(renderer) {
    const modes = [THREE.NormalBlending, THREE.AdditiveBlending, THREE.MultiplyBlending, THREE.SubtractiveBlending];
    const materials = modes.map((blending, i) => gradient({ blending, transparent: true, premultipliedAlpha: i > 1 }));
    const custom = {
      blending: THREE.CustomBlending,
      blendSrc: THREE.ConstantColorFactor,
      blendDst: THREE.OneFactor,
      blendColor: 0x8040c0,
      blendAlpha: 0,
    };
    const scene = sceneOf(
      ...tiles(...materials, gradient(custom), basic(0xff8000, { transparent: true, opacity: 0.5 })),
    );
    scene.background = new THREE.Color(0x406080);
    renderer.render(scene, eye());
  },
  'sides, mirrored objects and gl_FrontFacing'(renderer) {
    const facing = (side) => glsl('', 'gl_FragColor = vec4(vUv, gl_FrontFacing, 1.0);', {}, { side });
    const meshes = tiles(...[0, 1, 2].flatMap(() => [THREE.FrontSide, THREE.BackSide, THREE.DoubleSide].map(facing)));
    for (const mesh of meshes.slice(3, 6)) mesh.rotation.y = Math.PI;
    for (const mesh of meshes.slice(6)) mesh.scale.x = -1;
    show(renderer, ...meshes);
  },
  'depth and stencil state'(renderer) {
    const mask = at(
      sheet(
        gradient({
          colorWrite: false,
          depthWrite: false,
          stencilWrite: true,
          stencilRef: 3,
          stencilZPass: THREE.ReplaceStencilOp,
        }),
        1.5,
      ),
      0.5,
      0.5,
      1,
    );
    const masked = sheet(gradient({ stencilWrite: true, stencilRef: 3, stencilFunc: THREE.EqualStencilFunc }));
    const inFront = at(box(gradient({ depthTest: false }), 1), 0, 0, -2);
    const behind = at(sheet(gradient({ depthFunc: THREE.GreaterDepth }), 2), 1, 1, -1);
    show(renderer, ...[mask, masked, inFront, behind].map((mesh, renderOrder) => Object.assign(mesh, { renderOrder })));
  },
  'tone mapping and colour space, beside built-in materials'(renderer) {
    renderer.toneMapping = THREE.ReinhardToneMapping;
    renderer.toneMappingExposure = 1.5;
    const body =
      'gl_FragColor = vec4(vUv * 3.0, 0.2, 1.0);\n#include <tonemapping_fragment>\n#include <colorspace_fragment>';
    const nodes = renderer.isWebGPURenderer
      ? Object.assign(new NodeMaterial(), { fragmentNode: TSL.vec4(0.2, 0.5, 0.1, 1) })
      : basic(new THREE.Color(0.2, 0.5, 0.1));
    show(
      renderer,
      ...tiles(
        glsl('', body),
        glsl('', body, {}, { toneMapped: false }),
        gradient(),
        basic(0x60a0e0),
        basic(0x60a0e0, { toneMapped: false }),
        nodes,
      ),
    );
  },
  'several renders over one clear'(renderer) {
    renderer.autoClear = false;
    const [first, second] = stillLife();
    show(renderer, first);
    renderer.setClearColor(0x804020, 1);
    renderer.clear();
    show(renderer, second);
    show(renderer, first);
  },
  'passes that hash, on a triangle and on a quad'(renderer) {
    const vertexShader =
      'varying vec2 vUv; varying vec3 vNormal; void main() { vUv = uv; vNormal = normal; gl_Position = vec4(position, 1.0); }';
    const noise = (color, values) =>
      glsl('#include <common>\nuniform sampler2D map;', `gl_FragColor = vec4(rand(vUv), ${color}, 1.0);`, values, {
        vertexShader,
      });
    const { texture } = drawTo(renderer, new THREE.WebGLRenderTarget(SIZE, SIZE), sheet(noise('vUv'), 2));
    new FullScreenQuad(noise('texture2D(map, vUv).rb', { map: texture })).render(renderer);
  },
  'a viewport'(renderer) {
    renderer.setViewport(4, 8, 32, 32);
    show(renderer, ...stillLife());
  },
};

const scenery = {
  'fog of both kinds'(renderer) {
    const scene = sceneOf(ball(fromLibrary('basic', { fog: true })));
    scene.fog = new THREE.Fog(0x3060c0, 2, 4);
    renderer.render(scene, eye());
    scene.fog = new THREE.FogExp2(0xc06030, 0.35);
    renderer.render(scene, eye());
  },
  lights(renderer) {
    const mesh = ball(fromLibrary('phong', { lights: true }));
    const lights = [
      new THREE.AmbientLight(0x202060),
      at(new THREE.DirectionalLight(0xff4020, 2), 1, 2, 1),
      at(new THREE.PointLight(0x20ff40, 6, 9), -2, 0, 2),
      at(new THREE.SpotLight(0x4060ff, 20, 0, 0.3, 0.5), 1, -2, 3),
      new THREE.HemisphereLight(0x404000, 0x004040, 2),
    ];
    show(renderer, mesh, lights[1]);
    show(renderer, mesh, ...lights);
  },
  'a shadow that falls on a built-in material'(renderer) {
    Object.assign(renderer.shadowMap, { enabled: true, type: THREE.BasicShadowMap });
    const light = Object.assign(at(new THREE.DirectionalLight(0xffffff, 2), 3, 0, 4), { castShadow: true });
    const wall = Object.assign(at(sheet(new THREE.MeshLambertMaterial(), 6), 0, 0, -1), { receiveShadow: true });
    show(renderer, light, wall, Object.assign(box(fromLibrary('phong', { lights: true }), 1), { castShadow: true }));
  },
  'shadows from each kind of light'(renderer) {
    const spot = at(new THREE.SpotLight(0x00ff00, 60, 0, 0.9), -2, 2, 4);
    spot.shadow.intensity = 0.7;
    const lights = [
      at(new THREE.DirectionalLight(0xff0000, 2), 3, 1, 4),
      at(new THREE.DirectionalLight(0x404000, 2), 0, -3, 4),
      spot,
      at(new THREE.PointLight(0x0000ff, 40), 1, -2, 3),
    ];
    renderer.render(shadowScene(renderer, lights).add(new THREE.DirectionalLight(0x202020)), eye());
  },
  "a point light's shadows on all sides"(renderer) {
    renderer.shadowMap.enabled = true;
    const room = box(fromLibrary('lambert', { lights: true, side: THREE.BackSide }), 3);
    const casters = [0, 1, 2, 3, 4].map((i) => {
      const place = [0.1 * i - 0.15, 0.2 - 0.1 * i, -0.3];
      place[i >> 1] = i % 2 ? 0.7 : -0.7;
      return Object.assign(at(box(gradient(), 0.3), ...place), { castShadow: true });
    });
    const light = Object.assign(new THREE.PointLight(0xffffff, 4), { castShadow: true });
    light.shadow.camera.near = 0.1;
    show(renderer, light, Object.assign(room, { receiveShadow: true }).rotateY(0.1), ...casters);
  },
  async 'a shadow that moves, and is shared with a built-in material'(renderer) {
    const light = at(new THREE.DirectionalLight(0xffffff, 2), -3, -1, 4);
    const plate = Object.assign(at(sheet(new THREE.MeshLambertMaterial(), 0.6), 1.7, 1.7, -0.9), {
      receiveShadow: true,
    });
    const [scene, camera] = [shadowScene(renderer, [light]).add(plate), eye()];
    renderer.render(scene, camera);
    // The renderer draws a map once in each frame of the page.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    light.position.set(2, 3, 4);
    light.shadow.mapSize.set(256, 256);
    renderer.render(scene, camera);
  },
  'shadows that are not filtered'(renderer) {
    // The fallback refuses them, and draws them alike with no radius.
    if (!renderer.backend?.isWebGLBackend) renderer.shadowMap.type = THREE.BasicShadowMap;
    const lights = [
      at(new THREE.DirectionalLight(0xff0000, 2), 3, 1, 4),
      at(new THREE.PointLight(0x00ff00, 40), -1, -2, 3),
    ];
    for (const { shadow } of lights) Object.assign(shadow, { radius: 0 }).mapSize.set(1024, 1024);
    renderer.render(shadowScene(renderer, lights), eye());
  },
  'a shadow of what the vertex shader makes'(renderer) {
    const vertexShader =
      'void main() { gl_Position = projectionMatrix * modelViewMatrix * vec4(position.x * 2.0, position.y * 0.4 + position.x, position.z, 1.0); }';
    const slanted = () =>
      new THREE.ShaderMaterial({
        vertexShader,
        fragmentShader: 'void main() { gl_FragColor = vec4(1.0, 0.5, 0.0, 1.0); }',
      });
    const caster = Object.assign(box(slanted(), 1), {
      customDepthMaterial: slanted(),
      customDistanceMaterial: slanted(),
    });
    const lights = [
      at(new THREE.DirectionalLight(0xff0000, 2), 1, 3, 4),
      at(new THREE.PointLight(0x00ff00, 40), 1, -2, 3),
    ];
    renderer.render(shadowScene(renderer, lights, caster), eye());
  },
  'an area light'(renderer) {
    RectAreaLightUniformsLib.init();
    const head = '#include <common>\n#include <lights_pars_begin>';
    const body =
      'RectAreaLight l = rectAreaLights[0]; gl_FragColor = vec4((l.color * vUv.x + l.position * 0.1 + l.halfWidth * vUv.y + l.halfHeight) * 0.5 + texture2D(ltc_1, vUv).rgb * 0.3, 1.0);';
    const light = at(new THREE.RectAreaLight(0x80c0ff, 1, 1, 0.5), 1, 2, 3).rotateZ(0.5);
    show(
      renderer,
      light,
      sheet(glsl(head, body, {}, { lights: true, uniforms: THREE.UniformsUtils.clone(THREE.UniformsLib.lights) })),
    );
  },
  'clipping planes'(renderer) {
    const plane = (x, y, constant) => new THREE.Plane(new THREE.Vector3(x, y, 0), constant);
    renderer.localClippingEnabled = true;
    const mesh = ball(
      fromLibrary('normal', {
        clipping: true,
        clipIntersection: true,
        clippingPlanes: [plane(1, 0, 0), plane(0, 1, 0)],
      }),
    );
    renderer.clippingPlanes = [plane(0, -1, 0.8), plane(-1, 0, 0.9)];
    const group = renderer.isWebGPURenderer
      ? Object.assign(new ClippingGroup(), { clippingPlanes: [renderer.clippingPlanes.pop()] })
      : new THREE.Group();
    show(renderer, group.add(mesh));
  },
};

const meshes = {
  'an InstancedMesh with colours'(renderer) {
    const mesh = new THREE.InstancedMesh(new THREE.BoxGeometry(), fromLibrary('basic'), 3);
    for (let i = 0; i < 3; i++) {
      mesh.setMatrixAt(i, new THREE.Matrix4().makeRotationZ(i).setPosition(i - 1, 1 - i, 0));
      mesh.setColorAt(i, new THREE.Color(i / 2, 0.5, 1 - i / 2));
    }
    show(renderer, mesh);
  },
  'attributes that are instanced, interleaved, packed, changed or missing'(renderer) {
    const geometry = new THREE.InstancedBufferGeometry().copy(new THREE.PlaneGeometry());
    geometry.instanceCount = Infinity;
    const shifts = new THREE.InstancedInterleavedBuffer(new Float32Array([9, -1, -1, 9, 0, 0, 9, 1, 1, 9, 1, -1]), 3);
    geometry.setAttribute('shift', new THREE.InterleavedBufferAttribute(shifts, 2, 1));
    geometry.setAttribute('tint', new THREE.BufferAttribute(texels(2).slice(0, 12), 3, true));
    geometry.setAttribute('level', new THREE.InstancedBufferAttribute(new Uint8Array([1, 3]), 1, false, 2));
    geometry.setAttribute('fade', new THREE.BufferAttribute(new Float16Array([1, 0.5, 0.2, 1, 1, 1, 0.4, 0.4]), 2));
    const vertexShader = `attribute vec2 shift, fade; attribute vec3 tint; attribute float level; attribute vec4 absent; varying vec2 vUv; varying vec3 vNormal;
      void main() { vNormal = color * vec3(tint.xy * fade, level / 4.0) * absent.w; gl_Position = projectionMatrix * modelViewMatrix * vec4(position.xy + shift, 0, 1); }`;
    const mesh = new THREE.Mesh(
      geometry,
      glsl('', 'gl_FragColor = vec4(vNormal, 1.0);', {}, { vertexShader, vertexColors: true }),
    );
    show(renderer, mesh);
    shifts.array[1] = -0.5;
    shifts.needsUpdate = true;
    show(renderer, mesh);
  },
  'integer attributes, gl_VertexID and gl_InstanceID, with no positions'(renderer) {
    const geometry = new THREE.InstancedBufferGeometry();
    geometry.setAttribute('shade', new THREE.BufferAttribute(new Int32Array([1, 5, 9]), 1));
    geometry.setDrawRange(0, 3);
    geometry.instanceCount = 2;
    geometry.boundingSphere = new THREE.Sphere(undefined, 9);
    const vertexShader = `attribute int shade; varying vec2 vUv; varying vec3 vNormal;
      void main() { vUv = vec2(shade, gl_InstanceID * 9) / 9.0; gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 0.83 - float(gl_InstanceID) * 0.9, 0, 1); }`;
    show(renderer, new THREE.Mesh(geometry, glsl('', 'gl_FragColor = vec4(vUv, 0.5, 1.0);', {}, { vertexShader })));
  },
  'an override material, and a sprite'(renderer) {
    const scene = sceneOf(box(basic(0xffffff)), at(new THREE.Sprite(new THREE.SpriteMaterial()), 1.2, 1.2, 0));
    scene.overrideMaterial = gradient();
    renderer.render(scene, eye());
  },
  'groups and a draw range'(renderer) {
    const mesh = box(
      [0, 1, 2, 3, 4, 5].map((i) => (i % 2 ? basic(0x30c060) : gradient())),
      2,
    );
    mesh.geometry.setDrawRange(3, 24);
    show(renderer, mesh);
  },
  skinning(renderer) {
    const geometry = new THREE.CylinderGeometry(0.5, 0.5, 2.5, 8, 4);
    const heights = Array.from(
      { length: geometry.attributes.position.count },
      (_, i) => geometry.attributes.position.getY(i) / 2.5 + 0.5,
    );
    geometry.setAttribute(
      'skinIndex',
      new THREE.Uint16BufferAttribute(
        heights.flatMap(() => [0, 1, 0, 0]),
        4,
      ),
    );
    geometry.setAttribute(
      'skinWeight',
      new THREE.Float32BufferAttribute(
        heights.flatMap((t) => [1 - t, t, 0, 0]),
        4,
      ),
    );
    const bones = [new THREE.Bone(), new THREE.Bone()];
    const mesh = new THREE.SkinnedMesh(geometry, fromLibrary('normal')).add(bones[0].add(bones[1]));
    mesh.bind(new THREE.Skeleton(bones));
    show(renderer, mesh);
    bones[1].rotation.z = 1;
    show(renderer, mesh);
  },
  'morph targets'(renderer) {
    const mesh = ball(fromLibrary('normal'));
    const { position, normal } = mesh.geometry.attributes;
    const moves = [new THREE.Matrix4().makeScale(0.2, 1, 1), new THREE.Matrix4().makeTranslation(1, 1, 0)];
    mesh.geometry.morphAttributes.position = moves.map((move) => position.clone().applyMatrix4(move));
    mesh.geometry.morphAttributes.normal = moves.map((move) => normal.clone().applyMatrix4(move));
    mesh.morphTargetInfluences = [0.6, 0.3];
    show(renderer, mesh);
  },
  'points with a size, with and without indices'(renderer) {
    const vertexShader =
      'varying vec2 vUv; varying vec3 vNormal; void main() { gl_PointSize = 4.0 + uv.x * 4.0; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }';
    const material = glsl('', 'gl_FragColor = vec4(gl_PointCoord, 0.5, 1.0);', {}, { vertexShader });
    const geometry = new THREE.PlaneGeometry(1, 1);
    show(
      renderer,
      at(new THREE.Points(geometry, material), -0.8, 0.7, 0),
      at(new THREE.Points(geometry.toNonIndexed(), material), 0.8, -0.5, 0),
    );
  },
  'lines and wireframes'(renderer) {
    const square = () => new THREE.PlaneGeometry(1.2, 1.2);
    const strip = at(new THREE.Line(square(), gradient()), -0.9, 0.9, 0);
    const segments = at(new THREE.LineSegments(square().toNonIndexed(), gradient()), 0.9, 0.9, 0);
    show(renderer, strip, segments, at(new THREE.Mesh(square(), gradient({ wireframe: true })), 0, -0.9, 0));
  },
};

export const features = { ...uniforms, ...textures, ...state, ...scenery, ...meshes };
