/** Scenes for the shaders and objects that come with three.js. */
import * as THREE from 'three';
import { Line2 } from 'three/addons/lines/Line2.js';
import { LineGeometry } from 'three/addons/lines/LineGeometry.js';
import { LineMaterial } from 'three/addons/lines/LineMaterial.js';
import { GPUComputationRenderer } from 'three/addons/misc/GPUComputationRenderer.js';
import { FullScreenQuad } from 'three/addons/postprocessing/Pass.js';
import * as addons from 'three-addons';
import { at, ball, drawTo, eye, glsl, pattern, SIZE, sceneOf, sheet, show, stillLife, texels } from './props';
import { settingsOf, usualValues } from './shader-settings';

const SMOOTH = {
  magFilter: THREE.LinearFilter,
  minFilter: THREE.LinearFilter,
  wrapS: THREE.RepeatWrapping,
  wrapT: THREE.RepeatWrapping,
};

const backdrop = () =>
  at(
    sheet(glsl('uniform sampler2D map;', 'gl_FragColor = texture2D(map, vUv);', { map: pattern(SMOOTH) }), 7),
    0,
    0,
    -2,
  );

function assign(uniforms, values) {
  for (const [name, value] of Object.entries(values)) uniforms[name] = { value };
}

/** A shader that reads a picture is drawn as a pass over one, and any other on a mesh. */
function drawShader(renderer, name, shader) {
  const { vertexShader, fragmentShader, defines } = shader;
  const { values, raw, object, defines: more, ...options } = settingsOf(name);
  const uniforms = THREE.UniformsUtils.clone(shader.uniforms);
  const material = new (raw ? THREE.RawShaderMaterial : THREE.ShaderMaterial)({
    name,
    vertexShader,
    fragmentShader,
    defines: { ...defines, ...more },
    uniforms,
    ...options,
  });
  const samplers = Array.from(fragmentShader.matchAll(/uniform\s+(?:highp\s+)?sampler2D\s+(\w+)/g), ([, each]) => each);
  const target = new THREE.WebGLRenderTarget(SIZE, SIZE, { depthTexture: new THREE.DepthTexture(SIZE, SIZE) });
  drawTo(renderer, target, backdrop(), ...stillLife());
  for (const [i, sampler] of samplers.entries())
    uniforms[sampler] = {
      value: /depth/i.test(sampler) ? target.depthTexture : i === 0 ? target.texture : pattern(SMOOTH, i),
    };
  assign(uniforms, Object.fromEntries(Object.entries(usualValues()).filter(([each]) => each in uniforms)));
  assign(uniforms, values ?? {});
  if (object || samplers.length === 0) show(renderer, (object ?? ball)(material));
  else new FullScreenQuad(material).render(renderer);
}

export const shaders = Object.fromEntries(
  Object.entries(addons).flatMap(([file, exports]) =>
    Object.entries(exports)
      .filter(([, shader]) => shader.fragmentShader)
      .map(([name, shader]) => [`${file}/${name}`, (renderer) => drawShader(renderer, `${file}/${name}`, shader)]),
  ),
);

function lookDownOn(renderer, floor) {
  floor.rotation.x = -Math.PI / 2;
  const camera = at(eye(), 0, 1.5, 4);
  camera.lookAt(0, -0.5, 0);
  // One box reaches through the floor, so the oblique clipping shows.
  renderer.render(sceneOf(at(floor, 0, -0.7, 0), backdrop(), ...stillLife()), camera);
}

const mirrorOptions = { textureWidth: 64, textureHeight: 64 };

export const objects = {
  Sky(renderer) {
    renderer.toneMapping = THREE.ACESFilmicToneMapping;
    renderer.toneMappingExposure = 0.4;
    const sky = new addons.Sky.Sky();
    sky.scale.setScalar(1000);
    sky.material.uniforms.sunPosition.value.set(0.2, 0.1, -1);
    show(renderer, sky);
  },
  Water: (renderer) =>
    lookDownOn(
      renderer,
      new addons.Water.Water(new THREE.PlaneGeometry(6, 6), {
        waterNormals: pattern(SMOOTH),
        distortionScale: 0.3,
        waterColor: 0x104060,
        ...mirrorOptions,
      }),
    ),
  Reflector: (renderer) =>
    lookDownOn(
      renderer,
      new addons.Reflector.Reflector(new THREE.PlaneGeometry(6, 6), { multisample: 0, ...mirrorOptions }),
    ),
  LineMaterial(renderer) {
    const lines = [
      { linewidth: 5 },
      { linewidth: 0.3, worldUnits: true },
      { linewidth: 4, dashed: true, dashSize: 0.4, gapSize: 0.2 },
    ].map((options, i) => {
      const geometry = new LineGeometry()
        .setPositions([-1.4, 0, 0, 0, 0.5, 0.5, 1.4, -0.2, -1])
        .setColors([1, 0, 0, 0, 1, 0, 0, 0, 1]);
      return at(
        new Line2(geometry, new LineMaterial({ vertexColors: true, ...options })).computeLineDistances(),
        0,
        i - 1,
        0,
      );
    });
    show(renderer, ...lines);
  },
  'a particle system'(renderer) {
    const geometry = new THREE.BufferGeometry();
    geometry.setAttribute(
      'position',
      new THREE.Float32BufferAttribute(
        Array.from({ length: 180 }, (_, i) => Math.sin(i * i) * 1.2),
        3,
      ),
    );
    const vertexShader = `uniform float time; varying vec2 vUv; varying vec3 vNormal; void main() { vNormal = abs(position);
      vec4 p = modelViewMatrix * vec4(position + 0.2 * sin(time + position.yzx), 1.0); gl_PointSize = 30.0 / -p.z; gl_Position = projectionMatrix * p; }`;
    const body =
      'gl_FragColor = vec4(vNormal * texture2D(map, gl_PointCoord).rgb, smoothstep(0.5, 0.1, length(gl_PointCoord - 0.5)));';
    const options = { vertexShader, transparent: true, depthWrite: false, blending: THREE.AdditiveBlending };
    show(
      renderer,
      new THREE.Points(geometry, glsl('uniform sampler2D map;', body, { time: 1, map: pattern(SMOOTH) }, options)),
    );
  },
  'a GPGPU simulation'(renderer) {
    const computer = new GPUComputationRenderer(8, 8, renderer);
    const start = computer.createTexture();
    start.image.data.set(Float32Array.from(texels(), (value) => value / 255));
    const step = `void main() { vec2 at = gl_FragCoord.xy / resolution;
      gl_FragColor = mix(texture2D(heat, at), texture2D(heat, at + vec2(1.0, 2.0) / resolution), 0.2 + 0.3 * at.y); }`;
    const heat = computer.addVariable('heat', step, start);
    computer.setVariableDependencies(heat, [heat]);
    const error = computer.init();
    if (error) throw new Error(error);
    for (let i = 0; i < 3; i++) computer.compute();
    const vertexShader = `uniform sampler2D map; varying vec2 vUv; varying vec3 vNormal; void main() { vNormal = texture2D(map, uv).rgb;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position + vNormal * 0.3, 1.0); }`;
    const material = glsl(
      '',
      'gl_FragColor = vec4(vNormal, 1.0);',
      { map: computer.getCurrentRenderTarget(heat).texture },
      { vertexShader },
    );
    show(renderer, new THREE.Mesh(new THREE.PlaneGeometry(3, 3, 7, 7), material));
  },
};

// Only some releases have it.
const Refractor = Reflect.get(addons, 'Refractor')?.Refractor;
if (Refractor)
  objects.Refractor = (renderer) =>
    lookDownOn(
      renderer,
      new Refractor(new THREE.PlaneGeometry(6, 6), { color: 0xa08060, multisample: 0, ...mirrorOptions }),
    );
