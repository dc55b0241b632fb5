// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are the text of scripts
import { expect, test, vi } from 'vitest';
import { useTepui } from './testing/tepui';

const project = useTepui();

const host = (color: string) =>
  `new THREE.ShaderMaterial({\n  fragmentShader: \`void main() { gl_FragColor = ${color}; }\`,\n});\n`;

test('checks the shaders of a project in its scripts, and not in its outputs', () => {
  const { run } = project({
    'src/a.ts': host('missing'),
    'src/b.js': host('vec4(${value})'),
    'src/c.js': 'gl.shaderSource(s, await load());',
    'src/d.js': "import fs from './d.frag'; new THREE.ShaderMaterial({ fragmentShader: head + fs });",
    'src/d.frag': 'void main() { gl_FragColor = fromHead(); }',
    'src/broken.js': 'const shader = (;',
    'dist/a.js': host('built'),
    'public/three.min.js': host('minified'),
  });
  const { status, stderr } = run('check . --diagnostics short');
  expect(status).toBe(1);
  expect(stderr.match(/.*(?:error|warning).*/g)).toEqual([
    "src/a.ts:2:49: error: 'missing' is not declared [undeclared-identifier]",
    expect.stringMatching(/'src\/broken.js' is passed over: .* at 1:17/),
  ]);
  expect(stderr).toMatch(/1 failed; 1 passed over; .*2 shaders checked in part; 1 shader known only at run time\n$/);
  expect(run('check dist').stderr).toContain("'built' is not declared");
});

test('searches the outputs of a package that has no sources, and takes a named script that has no shaders', () => {
  const { run } = project({ 'library/build/index.js': host('built'), 'plain.js': 'export {};' });
  expect(run('check library').stderr).toContain("'built' is not declared");
  expect(run('check plain.js')).toMatchObject({ status: 0, stderr: 'checked 0 programs (0 files)\n' });
});

test('watches for a new script', async () => {
  const { start, write } = project({ 'src/a.js': host('vec4(1)') });
  const printed = start('check src --watch');
  await vi.waitFor(() => expect(printed()).toContain('watching'), 60_000);
  write('src/b.js', host('missing'));
  await vi.waitFor(() => expect(printed()).toContain('src/b.js:2:49'), 60_000);
});
