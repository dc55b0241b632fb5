import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useTepui } from '../testing/tepui';

const tepui = useTepui();
const UNTIDY = 'void main(){gl_FragColor=vec4(1.);}';
const TIDY = 'void main() {\n    gl_FragColor = vec4(1.);\n}\n';

test('--check lists what fmt then changes, and a search leaves ignored files and other languages', () => {
  const others = { 'dist/a.frag': UNTIDY, 'a.fp': '!!ARBfp1.0\nEND', 'a.js': 'a=1;' };
  const project = tepui({ 'a.frag': UNTIDY, 'lib/b.glsl': TIDY, '.gitignore': 'dist/\n', ...others });
  expect(project.run('fmt --check .')).toEqual({
    status: 1,
    stdout: 'a.frag\n',
    stderr: 'would change 1 of 2 files\n',
  });
  expect(project.read('a.frag')).toBe(UNTIDY);
  expect(project.run('fmt .')).toEqual({ status: 0, stdout: '', stderr: 'changed 1 of 2 files\n' });
  expect(['a.frag', ...Object.keys(others)].map((name) => project.read(name))).toEqual([
    TIDY,
    ...Object.values(others),
  ]);
});

test('standard input follows the .editorconfig of the file that it stands for', () => {
  const project = tepui({ '.editorconfig': 'root = true\n[*.frag]\nindent_style = tab\nend_of_line = crlf\n' });
  const { status, stdout } = project.run('fmt - --stdin-path src/a.frag', { input: UNTIDY });
  expect([status, stdout]).toEqual([0, 'void main() {\r\n\tgl_FragColor = vec4(1.);\r\n}\r\n']);
});

test('a file that does not parse, or is not UTF-8, stays as it is and stops no other', () => {
  const latin = Buffer.from(`// caf\xe9\n${UNTIDY}`, 'latin1');
  const project = tepui({ 'a.frag': 'void main(){x=;}', 'b.frag': latin, 'c.frag': UNTIDY });
  const { status, stderr } = project.run('fmt . --diagnostics short');
  expect(status).toBe(2);
  expect(stderr).toMatch(/a\.frag:1:15: error.*\n.*'b\.frag': it is not UTF-8/);
  expect([project.read('a.frag'), readFileSync(project.path('b.frag')), project.read('c.frag')]).toEqual([
    'void main(){x=;}',
    latin,
    TIDY,
  ]);
});

test('a link, a mode and a byte order mark are kept', () => {
  const project = tepui({ 'real.frag': `\ufeff${UNTIDY}` });
  chmodSync(project.path('real.frag'), 0o640);
  symlinkSync('real.frag', project.path('link.frag'));
  expect(project.run('fmt link.frag').status).toBe(0);
  expect(lstatSync(project.path('link.frag')).isSymbolicLink()).toBe(true);
  expect(statSync(project.path('real.frag')).mode & 0o777).toBe(0o640);
  expect(readFileSync(project.path('real.frag'), 'utf8')).toBe(`\ufeff${TIDY}`);
});
