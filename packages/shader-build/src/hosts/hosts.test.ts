// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are the text of scripts
import { describe, expect, test } from 'vitest';
import { createIncludes } from '../files/includes';
import { readText } from '../files/read';
import { createProject } from '../testing/project';
import { checkHosted } from './check/check-hosted';
import { findInModule, findShaders } from './find-shaders';
import { programsToCheck } from './hosted-program';
import { minifyLiterals } from './minify-literals';
import { createImportResolver } from './resolve-import';
import { parseModule } from './script/module';

/** Checks the first file. Each error is its code and the host's text that it points at. */
function check(files: Record<string, string> | string) {
  const all = typeof files === 'string' ? { 'a.js': files } : files;
  const project = createProject(all);
  const host = readText(project.path(Object.keys(all)[0]));
  const findings = findShaders(host, createImportResolver({}));
  const context = { settings: {}, include: createIncludes({}, host.path).resolve, link: true };
  const results = programsToCheck([findings]).map((program) => checkHosted(program, context));
  const errors = results
    .flatMap(({ diagnostics }) => diagnostics.filter(({ severity }) => severity === 'error'))
    .map(({ code, location }) => {
      const line = readText(location.path).source.split(/\r?\n/)[location.line - 1];
      return `${code} ${line.slice(location.column - 1, location.endColumn - 1)}`;
    });
  const sum = (key) => results.reduce((total, result) => total + result[key], 0);
  return { errors, programs: results.length, partly: sum('partly'), unchecked: sum('unchecked') + findings.unknown };
}

const THREE = "import * as THREE from 'three';\n";
const VERTEX = 'varying vec2 vUv; void main() { vUv = uv; gl_Position = projectionMatrix * vec4(position, 1.0); }';
const BODY = 'uniform vec4 color; void main() { gl_FragColor = missing; }';
const BAD = `precision highp float; ${BODY}`;
const MISSING = ['undeclared-identifier missing'];
const material = (fragment: string, more = '') =>
  `${THREE}const m = new THREE.ShaderMaterial({ vertexShader: '${VERTEX}', fragmentShader: ${fragment}, ${more} });`;

describe('kinds of host', () => {
  const call = `new ShaderMaterial({ fragmentShader: \`${BODY}\` })`;
  test.each([
    ['a.js', `import { ShaderMaterial } from 'three'; ${call};`],
    ['a.cjs', `const { ShaderMaterial } = require('three'); ${call};`],
    [
      'a.ts',
      `@seen class A { b = <T>(c: T) => <T>c; } const fs = \`${BODY}\` as const; new THREE.ShaderMaterial({ fragmentShader: fs! });`,
    ],
    ['a.jsx', `const fs = \`${BODY}\`; export default () => <mesh><shaderMaterial fragmentShader={fs} /></mesh>;`],
    ['a.tsx', `const A = (p: P) => <shaderMaterial args={[{ fragmentShader: '${BODY}' }]} />;`],
    [
      'a.vue',
      `<template>\n<p v-if="a < b">é</p><TresShaderMaterial :fragment-shader="fs" /></template>\n<script setup lang="ts">const fs: string = '${BODY}';</script>`,
    ],
    [
      'a.svelte',
      `<script module>const fs = '${BODY}';</script><script>const fragmentShader = fs;</script>{#if a < b}<T.ShaderMaterial {fragmentShader} />{/if}`,
    ],
    [
      'b.svelte',
      `<script>const fs = '${BODY}';</script><T.ShaderMaterial onclick={() => a > b} /><T.ShaderMaterial fragmentShader={fs} />`,
    ],
    [
      'a.html',
      `<!-- <script>(</script> -->\r\n<script id="fs" type="x-shader/x-fragment">\r\n${BODY}</script><script type="importmap">{}</script><script type="module">new THREE.ShaderMaterial({ fragmentShader: document.getElementById('fs').textContent });</script>`,
    ],
    ['b.html', `<script>var a = <%= a %>;</script><SCRIPT type="x-shader/x-fragment">\n${BAD}\n</SCRIPT>`],
  ])('%s', (name, text) => expect(check({ [name]: text }).errors).toEqual(MISSING));

  test('text that is not saved needs no disk', () => {
    const source = "import fs from './fs.js'; gl.shaderSource(s, fs);";
    const found = findShaders({ path: 'a.js', source }, (name) => ({ path: name, source: `export default '${BAD}'` }));
    expect(found.programs[0].variants[0][0].text.text).toBe(BAD);
  });
});

describe('places', () => {
  test.each([
    `const fs = glsl\`${BAD}\`;`,
    `export const fs = /* glsl */ "${BAD}";`,
    `import { shaderMaterial as make } from '@react-three/drei'; make({}, '${VERTEX}', '${BODY}');`,
    `class A extends THREE.ShaderMaterial { constructor() { super(); this.fragmentShader = '${BODY}'; } }`,
    `import { GlProgram } from 'pixi.js'; GlProgram.from({ vertex, fragment: '${BODY}' });`,
    `new PIXI.Filter(undefined, '${BODY}');`,
    `import { Effect } from 'postprocessing'; class A extends Effect { constructor() { super('A', 'uniform bool active; void mainImage(const in vec4 i, const in vec2 uv, out vec4 o) { o = missing; }'); } }`,
    `function setup() { s = createShader(vs, '${BAD}'); }`,
    `new BABYLON.ShaderMaterial('a', scene, { fragmentSource: '${BAD}' }, {});`,
    `BABYLON.Effect.ShadersStore['aFragmentShader'] = '${BAD}';`,
    `import { Program } from 'ogl'; new Program(gl, { vertex, fragment: '${BAD}' });`,
    `regl({ frag: '${BAD}' });`,
    `twgl.createProgramInfo(gl, [vs, '${BAD}']);`,
    `function compile(type, text) { gl.shaderSource(gl.createShader(type), 'precision highp float;' + text); } compile(gl.FRAGMENT_SHADER, '${BODY}');`,
    `class A { b() { this.compile('${BAD}'); } compile(text) { if (fog) text = FOG + text; gl.shaderSource(s, text); } }`,
    material(`['uniform vec4 color;', 'void main() {', '  gl_FragColor = missing;', '}'].join('\\n')`),
    material(`'${BODY.replace('uniform', 'KIND')}'.replace(/KIND/g, 'uniform')`),
    `let fs = 'uniform vec4 color;'; fs += 'void main() { gl_FragColor = missing; }'; ${material('fs')}`,
    `const fs = (n) => \`void main() { gl_FragColor = missing * \${n.toFixed(1)}; }\`; ${material('fs(2)')}`,
    material(`fast ? 'void main() {}' : '${BODY}'`),
  ])('%s', (text) => expect(check(text).errors).toEqual(MISSING));

  test('a string that is not marked and reaches no place is left alone, as is one that a name hides', () => {
    expect(check(`compileDart('void main() { print(1); }'); // shader`).programs).toBe(0);
    expect(check(`const fs = '${BAD}'; function f(fs) { gl.shaderSource(s, fs); }`)).toMatchObject({
      programs: 0,
      unchecked: 1,
    });
  });

  test("a name is not an engine's just for its spelling", () => {
    const own = '#version 300 es\\nuniform mat4 viewMatrix; void main() { gl_Position = viewMatrix[0]; }';
    expect(
      check(`import { ShaderMaterial } from './ours'; new ShaderMaterial({ vertexShader: '${own}' });`).errors,
    ).toEqual([]);
    expect(check(`function setup() { createShader(gl, '${own}', fs); }`).errors).toEqual([]);
  });

  test('a condition on the type of a shader cannot give it the wrong stage', () => {
    const choice = "type === gl.VERTEX_SHADER ? 'void main() { gl_Position = vec4(0); }' : 'void main() { discard; }'";
    expect(check(`gl.shaderSource(gl.createShader(gl.VERTEX_SHADER), ${choice});`)).toMatchObject({
      errors: [],
      programs: 2,
    });
  });

  test('follows imports, and gives a file the dialect of its call', () => {
    const files = {
      'a.ts': `import vs from './a.glsl?raw'; import { fs } from './parts'; ${THREE} new THREE.ShaderMaterial({ vertexShader: vs, fragmentShader: fs });`,
      'a.glsl': 'void main() { gl_Position = vec4(normal, wrong); }',
      'parts/index.ts': "export * from './index.js'; export * from './fs.js';",
      'parts/fs.ts':
        "import head from './head.cjs'; export const fs = `${head}\nvoid main() { gl_FragColor = color + missing; }`;",
      'parts/head.cjs': "module.exports = 'uniform vec4 color;';",
    };
    expect(check(files).errors).toEqual(['undeclared-identifier wrong', ...MISSING]);
  });

  test('reads no file that a shader could not', () => {
    const files = {
      'a.js': "import fs from './.hidden.js'; gl.shaderSource(s, fs);",
      '.hidden.js': `export default '${BAD}';`,
    };
    expect(check(files)).toMatchObject({ errors: [], unchecked: 1 });
  });

  test('points past escapes, CRLF and text that is not ASCII', () => {
    const quoted = "'/* é😀 \\u{1F600} \\' */\\n\\tvoid\\x20main() {\\\r\n gl_FragColor = \\u0020 missing; }'";
    expect(check(`\ufeff// 😀\r\n${material(quoted)}`).errors).toEqual(MISSING);
    expect(
      check(material('`// \\` \\${\r\n#define A \\\\\r\n 1\r\nvoid main() { gl_FragColor = missing; }`')).errors,
    ).toEqual(MISSING);
  });

  test('plain WebGL gets nothing put before it', () => {
    const files = {
      'a.js': "gl.shaderSource(s, 'uniform vec4 c; void main() { gl_FragColor = c * SCALE; }');",
      'package.json': '{ "dependencies": { "three": "*" } }',
    };
    expect(check(files).errors).toEqual([expect.stringContaining('missing-precision'), 'undeclared-identifier SCALE']);
  });

  test('strings that double, or are defined by themselves, come to an end', () => {
    const doubles = Array.from({ length: 60 }, (_, i) => `const s${i + 1} = s${i} + s${i};`).join('');
    expect(check(`const s0 = 'a'; ${doubles} const a = b, b = a; gl.shaderSource(s, s60 + a);`).errors).toEqual([]);
  });
});

describe('linking', () => {
  const fs = 'precision highp float; varying vec3 vUv; void main() { gl_FragColor = vec4(vUv, 1.0); }';
  const vs = 'varying vec2 vUv; void main() { vUv = vec2(0); gl_Position = vec4(0); }';
  test.each([
    material(`'${fs}'`),
    material(`\`${fs.replace('1.0', '${alpha}')}\``),
    `export const waveVertex = glsl\`${vs}\`, waveFragment = glsl\`${fs}\`;`,
    `function compile(text) { gl.shaderSource(s, text); } compile('${vs}'); compile('${fs}');`,
  ])('%s', (text) => expect(check(text).errors).toEqual(['type-mismatch vUv']));

  test('leaves apart what nothing shows to belong together', () => {
    expect(check(`export const dotsVertex = glsl\`${vs}\`, blurFragment = glsl\`${fs}\`;`).errors).toEqual([]);
  });
});

describe('what only the running program knows', () => {
  const main = (code: string) => `void main() { ${code} }`;
  test.each([
    material(
      '`uniform vec3 a[${n}]; void main() { for (int i = 0; i < ${n}; i++) gl_FragColor += ${x}.0 * ${c}.rgba; }`',
    ),
    material('`${noise}\nvoid main() { Light l = light(); gl_FragColor = vec4(snoise(l.at)); ${more} }`'),
    material('`precision ${p} float; uniform vec${n} ${name}; uniform ${p} ${type} b; void main() { // ${c}\n }`'),
    material('`#define N ${n}\n#if N > 2\n#error many\n#endif\n#include <${chunk}>\n#include <ours>\nvoid main() {}`'),
    material('`void main() { ${opening}\n gl_FragColor = vec4(1); } }`'),
    material('`void main() { gl_FragColor = vec4(1.0 ${operator} 2.0); }`'),
    material('`#if MODE == 2\nconst float k = 1.0;\n#endif\nvoid main() { gl_FragColor = vec4(k * SCALE); }`'),
    material('`#ifdef A\nfloat f() { return 1.0; }\n#endif\nHEAD\nvoid main() { f(); }`'),
    material(`'${main('gl_FragColor = vec4(steps);')}'`, 'defines: makeDefines()'),
    material(`'${main('gl_FragColor = vec4(steps);')}'`, 'defines: { steps: count }'),
    `${material(`'${main('gl_FragColor = vec4(steps);')}'`)} m.defines.steps = 2;`,
    `${material(`'${BODY}'`)} m.fragmentShader = declare() + m.fragmentShader;`,
    `const fs = '${BODY}'; ${material('fs')} other.fragmentShader = declare() + fs;`,
    'gl.shaderSource(s, `${header}\nin vec2 uv; layout(location = 0) out vec4 o; void main() { o = texture(t, uv); }`);',
    'shader.vertexShader = shader.vertexShader.replace("void main() {", /* glsl */ `uniform float t; void main() { t + u;`);',
    'export default /* glsl */ `#version 300 es\nprecision highp float; out vec4 o; void main() { o = tint(layer.color); }`;',
    'export default /* glsl */ `#version 300 es\nuniform vec4 a[{{count}}]; void main() { gl_Position = a[%index%]; }`;',
    material('theirs(`#include "ours/noise"\nvoid main() { each (i in 3) gl_FragColor += noise(i); }`)'),
    material(`'${main('gl_FragColor = vec4(vec4(1).CHANNEL);')}'`),
    'export const piece = /* glsl */ `vec3 vNormalW = vNormal; return transformed;`;',
  ])('is no error, and is counted: %s', (text) => {
    const { errors, partly, unchecked } = check(text);
    expect(errors).toEqual([]);
    expect(partly + unchecked).toBeGreaterThan(0);
  });

  test.each([
    [
      material('`${noise}\nuniform vec4 color; void main() { gl_FragColor = colr * snoise(); }`'),
      'undeclared-identifier colr',
    ],
    [
      material('`${noise}\nvoid main() { vec2 a = vec3(${n}.0).xyz + vec3(1); vec2 b = vec3(1); }`'),
      'type-mismatch vec3(1)',
    ],
    [material('`${noise}\nfloat a;\nvoid main() { a = 1.0\n a = 2.0; }`'), expect.stringContaining('syntax-error')],
    [material('`void main() { gl_FragColor = missing * ${n}; }`'), MISSING[0]],
    [material(`'${main('gl_FragColor = vec4(STEPZS);')}'`, 'defines: { STEPS: 2 }'), 'undeclared-identifier STEPZS'],
    [
      material(`'${main('gl_FragColor = vec4(1.0 / vec2(STEPS).xyz, 1);')}'`, 'defines: { STEPS: 2 }'),
      expect.stringContaining('invalid-swizzle'),
    ],
    [
      material('`uniform vec4 color; void main() {\n#ifdef FANCY\ngl_FragColor = colro;\n#endif\n}`'),
      'undeclared-identifier colro',
    ],
  ])('does not hide a fault: %s', (text, error) => expect(check(text).errors).toEqual([error]));

  test('a condition has one answer throughout', () => {
    expect(
      check(
        material(
          '`void main() { ${wide ? "vec4" : "float"} a = ${wide ? "vec4(1)" : "1.0"}; gl_FragColor = vec4(a); }`',
        ),
      ),
    ).toMatchObject({ errors: [], partly: 0 });
  });

  test('an answer that names a chunk which is not installed excuses nothing', () => {
    const files = {
      'a.js': material('`void main() { gl_FragColor = missing;\n#include <${isNew ? "newer" : "older"}>\n}`'),
      'node_modules/three/src/renderers/shaders/ShaderChunk/newer.glsl.js': 'export default ``;',
    };
    expect(check(files).errors).toEqual(MISSING);
  });

  test('no number of unknown values is an error', () => {
    expect(check(material(`\`void main() { ${'gl_FragColor = ${a};'.repeat(2100)} }\``)).errors).toEqual([]);
  });

  test.each(['uColor vColor', 'snoise noise', 'color2 color', 'scaleY scaleX', 'STEPS steps'])(
    '%s are of one family',
    (pair) => {
      const [used, declared] = pair.split(' ');
      expect(
        check(material(`\`\${head}\nfloat ${declared}; void main() { gl_FragColor = vec4(${used}); }\``)).errors,
      ).toEqual([]);
    },
  );
});

describe('minifying', () => {
  function minify(source: string) {
    const module = parseModule({ path: 'a.js', source });
    const edits = minifyLiterals(
      module,
      findInModule(module, () => undefined),
      () => undefined,
    );
    return edits.reduceRight((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), source);
  }

  test('keeps the lines that have a value, and the line ends that a piece needs', () => {
    expect(minify('glsl`\n  // a\n  ${head}\n  void main() {\n    a = ${n}.0; // b\n    b = 1.0;\n  }\n`')).toBe(
      'glsl`\n${head}\nvoid main(){\na = ${n}.0; // b\nb=1.0;}\n`',
    );
    expect(minify('const a = /* glsl */ `\n #define A 1 // one\n`;')).toBe('const a = /* glsl */ `\n#define A 1\n`;');
  });

  test.each([
    'const a = glsl`void main() { // HERE\n}`; use(a.replace("// HERE", b));',
    'm.fragmentShader.replace(glsl`void main() {`, b); const c = glsl`void main() { }`;',
    material('theirs(glsl`void main() { // HERE\n}`)'),
    'glsl`/*\n${a}\n*/ void main() { }`',
    'glsl`uniform float a; // = 1.0\nvec4 transition(vec2 uv) { }`',
    'new Theirs({ vertexShader: `void main() { }` })',
  ])('leaves %s', (source) => expect(minify(source)).toBe(source));
});
