import { readdirSync } from 'node:fs';
import { formatDiagnostics, link } from '@tepui/compiler';
import { compileShader, expandShader } from '@tepui/engines';
import { expect, test } from 'vitest';
import { expectSameVerdicts, packageDirectory, projectWith, useChromium } from './testing/real-engine';
import { MATERIALS, type Material } from './testing/three-materials';

const open = useChromium();
const STAGES = ['vertex', 'fragment'] as const;

/** Runs in the page. */
async function render(materials: Material[]) {
  const { THREE, capture } = globalThis;
  const renderer = new THREE.WebGLRenderer();
  renderer.localClippingEnabled = true;
  const attribute = (size: number) => new THREE.BufferAttribute(new Float32Array(4 * size), size);
  const results = [];
  for (const { vertex, fragment, raw, options, settings = [] } of materials) {
    const has = (setting) => settings.includes(setting);
    const uniforms = THREE.UniformsUtils.merge([THREE.UniformsLib.lights, THREE.UniformsLib.fog]);
    const material = new THREE[raw ? 'RawShaderMaterial' : 'ShaderMaterial']({
      vertexShader: vertex,
      fragmentShader: fragment,
      uniforms,
    });
    Object.assign(material, options);
    let parameters: object;
    material.onBeforeCompile = (given) => {
      parameters = { ...given, uniforms: undefined };
    };
    const geometry = new THREE.PlaneGeometry();
    if (has('colors')) geometry.setAttribute('color', attribute(3));
    if (has('morphed')) geometry.morphAttributes.position = [attribute(3), attribute(3)];
    const mesh = new THREE[has('instanced') ? 'InstancedMesh' : has('skinned') ? 'SkinnedMesh' : 'Mesh'](
      geometry,
      material,
      1,
    );
    if (has('instanced')) mesh.setColorAt(0, new THREE.Color());
    if (has('skinned')) {
      geometry.setAttribute('skinIndex', attribute(4)).setAttribute('skinWeight', attribute(4));
      mesh.bind(new THREE.Skeleton([new THREE.Bone()]));
    }
    mesh.frustumCulled = false;
    const scene = new THREE.Scene().add(mesh);
    for (const kind of has('lit') ? ['Directional', 'Directional', 'Point', 'Spot', 'Hemisphere'] : [])
      scene.add(Object.assign(new THREE[`${kind}Light`](), { castShadow: has('shadows') && kind !== 'Hemisphere' }));
    scene.traverse((each) => each.shadow?.mapSize.set(4, 4));
    if (has('fog')) scene.fog = new THREE.Fog();
    if (has('clipped')) material.clippingPlanes = [new THREE.Plane(), new THREE.Plane()];
    renderer.shadowMap.enabled = has('shadows');
    renderer.toneMapping = has('toneMapped') ? THREE.CineonToneMapping : THREE.NoToneMapping;
    renderer.setRenderTarget(has('target') ? new THREE.WebGLRenderTarget(1, 1) : null);
    results.push({ theirs: await capture(() => renderer.render(scene, new THREE.PerspectiveCamera())), parameters });
    material.dispose();
  }
  return results;
}

/** The shaders that ship with the release, and every third again with a name misspelt. */
function examplesOf(shaders): Material[] {
  const whole = Object.entries(shaders).filter(([, each]) => each.vertexShader && each.fragmentShader);
  return whole.flatMap(([name, { vertexShader: vertex, fragmentShader: fragment, defines }], index) => {
    const material = { name, vertex, fragment, options: { defines: defines ?? {} } };
    const typo = {
      ...material,
      name: `${name}, misspelt`,
      fragment: fragment.replace(/\bvUv\b(?![\s\S]*\bvUv\b)/, 'vUV'),
    };
    return index % 3 === 0 ? [material, typo] : [material];
  });
}

/** The macros that are defined, whatever the branch, ahead of the author's text. Those that name the material have no use. */
function macrosIn(text: string): string[] {
  const head = text.slice(0, text.indexOf('void main'));
  const lines = head.match(/^[ \t]*#define +(?!SHADER_(?:NAME|TYPE))\w+.*/gm) ?? [];
  return [...new Set(lines.map((line) => line.replace(/\/\/.*|\s/g, '')))].sort();
}

test.each([
  [149, 'three-r149'],
  [165, 'three-r165'],
  [188, 'three'],
])("the verdict on a material of three.js r%i is Chromium's", async (release, installed) => {
  const directory = packageDirectory(installed);
  const names = readdirSync(`${directory}/examples/jsm/shaders`);
  const imports = names.map((name) => `require('${directory}/examples/jsm/shaders/${name}')`);
  // The sources, so that the chunks keep their comments as they do in the files that Tepui reads.
  const page = await open(`globalThis.THREE = require('three'); globalThis.examples = Object.assign({}, ${imports});`, {
    three: `${directory}/src/Three.js`,
  });
  const materials = [...MATERIALS, ...examplesOf(JSON.parse(await page.evaluate('JSON.stringify(examples)')))];
  const results = await page.evaluate(render, materials);
  const chunks = await page.evaluate('THREE.ShaderChunk');

  const check = projectWith('three', installed);
  const fromSource = materials.map(({ name, raw, options: { defines, ...options } = {} }, index) => {
    const holder = {
      callee: raw ? 'RawShaderMaterial' : 'ShaderMaterial',
      from: 'three',
      complete: true,
      defines,
      options,
    };
    return { name, theirs: results[index].theirs, ours: check(materials[index], holder) };
  });
  expectSameVerdicts(fromSource);

  const running = materials.map((material, index) => {
    const { theirs, parameters } = results[index];
    const choice = { name: material.raw ? 'three-raw' : 'three', release, parameters };
    const options = { chunks: (name) => chunks[name] };
    for (const stage of theirs.ok ? STAGES : []) {
      const { source } = expandShader({ stage, source: material[stage] }, choice, options);
      expect(macrosIn(source), `${material.name}, ${stage}`).toEqual(macrosIn(theirs[stage]));
    }
    const compiled = STAGES.map((stage) => compileShader({ stage, source: material[stage] }, choice, options));
    const { ok, diagnostics } = compiled.find((each) => !each.ok) ?? link(compiled.map(({ shader }) => shader));
    return { name: material.name, theirs, ours: { ok, log: formatDiagnostics(diagnostics) } };
  });
  expectSameVerdicts(running);

  // As bare files, with nothing known of the material, none that works may be refused.
  const working = materials.filter(
    ({ options }, index) => results[index].theirs.ok && !Object.keys(options?.defines ?? {}).length,
  );
  expect(working.map((each) => [each.name, check(each)]).filter(([, { ok }]) => !ok)).toEqual([]);
});
