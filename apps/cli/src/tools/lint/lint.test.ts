import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORKSPACE } from '@tepui/shader-build/testing/bundle-app';
import { expect, test } from 'vitest';
import { useTepui } from '../../testing/tepui';

const project = useTepui();
const HEAD = 'precision highp float;\n';
const SUM = `${HEAD}void main() {\n  vec4 sum;\n  sum += 1.0;\n  gl_FragColor = sum;\n}\n`;
const SPARE = 'void main() { float spare; gl_FragColor = vec4(1); }';
const findings = (stderr: string) =>
  [...stderr.matchAll(/^(\S+:\d+):\d+: (\w+)\b.*?\[([\w-]+)\]/gm)].map((match) => match.slice(1).join(' '));

test("the playground's examples have no findings", () => {
  const { status, stderr } = project().run(['lint', join(WORKSPACE, 'examples/*.{vert,frag,comp}')]);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^linted [1-9].*; 0 findings/)]);
});

test('findings fail the run, unless they are allowed for', () => {
  const { run } = project({ 'a.frag': SUM });
  const { status, stderr } = run('lint . --diagnostics short');
  expect([status, findings(stderr)]).toEqual([1, ['a.frag:4 warning uninitialized']]);
  expect(stderr).toContain("1 finding, 1 of which '--fix' can mend");
  const piped = run('lint - --stage frag --diagnostics short', { input: SUM });
  expect(findings(piped.stderr)).toEqual(['<stdin>:4 warning uninitialized']);
  expect(run('lint . --max-warnings 1').status).toBe(0);
  expect(run('lint . --max-warnings 1 --rule uninitialized=error').status).toBe(1);
  expect(run('lint . --rule uninitialised')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("did you mean 'uninitialized'"),
  });
});

test('--fix keeps a byte order mark and line ends, and mends a script in place', () => {
  const saved = (text: string) => `\ufeff// é\n${text}`.replaceAll('\n', '\r\n');
  const script = (text: string) => `export const shader = /* glsl */ \`${text}\`;\n`;
  const { run, path } = project({ 'a.frag': saved(SUM), 'b.js': saved(script(SUM)) });
  expect(run('lint . --fix')).toMatchObject({ status: 0, stderr: expect.stringContaining('fixed 2; 0 findings') });
  const mended = SUM.replace('vec4 sum', 'vec4 sum = vec4(0.0)');
  expect(readFileSync(path('a.frag'), 'utf8')).toBe(saved(mended));
  expect(readFileSync(path('b.js'), 'utf8')).toBe(saved(script(mended)));
});

test("findings are at the author's lines, and never in a dependency or an ignored file", () => {
  const slip = (name: string) => `\nfloat ${name}() { float x; return x; }`;
  const { run } = project({
    'tepui.config.json': JSON.stringify({ lint: { rules: { 'unused-variable': 'error' }, ignore: ['vendor'] } }),
    'a.frag': `${HEAD}#include "own.glsl"\n#include "vendor/v.glsl"\n#include "dep/d.glsl"\nvoid main() {}`,
    'own.glsl': slip('own'),
    'vendor/v.glsl': slip('vendored'),
    'node_modules/dep/package.json': '{ "name": "dep" }',
    'node_modules/dep/d.glsl': slip('installed'),
    'page.html': `<p>\n<script type="x-shader/x-fragment">\n${HEAD}${SPARE}\n</script>`,
    'toy.frag': 'void mainImage(out vec4 c, in vec2 p) {\n  c = vec4(1 / 2);\n}',
    'scene.js': `import * as THREE from 'three';\nnew THREE.ShaderMaterial({ fragmentShader: \`

      uniform float t;
      void main() { float x; gl_FragColor = vec4(x * \${Math.random()}); }\` });`,
  });
  expect(findings(run('lint . --diagnostics short').stderr)).toEqual([
    'own.glsl:2 warning uninitialized',
    'page.html:4 error unused-variable',
    'scene.js:5 warning uninitialized',
    'toy.frag:2 warning integer-division',
  ]);
});

test('a name is not unused if a shader that includes its file uses it', () => {
  const { run } = project({
    'a.frag': `${HEAD}uniform vec4 tint;\nvec4 tinted() { return tint; }\n${SPARE}`,
    'b.frag': '#define main base\n#include "a.frag"\n#undef main\nvoid main() { gl_FragColor = tinted(); }',
  });
  expect(findings(run('lint . --diagnostics short').stderr)).toEqual(['a.frag:4 warning unused-variable']);
});

test('a misspelt rule in the config is refused', () => {
  const { run } = project({ 'tepui.config.json': '{ "lint": { "rules": { "no-efect": "off" } } }', 'a.frag': SUM });
  expect(run('lint .')).toMatchObject({ status: 2, stderr: expect.stringContaining("did you mean 'no-effect'") });
});

test('SARIF has the findings with their fixes, and the errors', () => {
  const { status, stdout } = project({ 'my shaders/a.frag': SUM, 'b.frag': 'void main() { x; }' }).run(
    'lint . --sarif -',
  );
  const [{ results, invocations }] = JSON.parse(stdout).runs;
  expect([status, invocations]).toEqual([1, [{ executionSuccessful: true }]]);
  expect(results).toMatchObject([
    { ruleId: 'undeclared-identifier', level: 'error' },
    {
      ruleId: 'uninitialized',
      level: 'warning',
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: 'my%20shaders/a.frag' },
            region: { startLine: 4, startColumn: 3, endLine: 4, endColumn: 6 },
          },
        },
      ],
      fixes: [{ artifactChanges: [{ replacements: [{ deletedRegion: { charOffset: SUM.indexOf('sum') } }] }] }],
    },
  ]);
});
