import { inlineIncludes, preprocess } from '@tepui/compiler';
import { expect, test } from 'vitest';
import { createProject } from '../testing/project';
import { findPrograms } from './find-programs';
import { createIncludes } from './includes';

const CHUNKS = 'app/node_modules/p/node_modules/three/src/renderers/shaders/ShaderChunk';
const STORE = 'app/node_modules/.pnpm';

function createWorld() {
  const project = createProject({
    'outside.txt': 'MADE_UP',
    'common/noise.glsl': 'FINE',
    'app/package.json': '{}',
    'app/.env': 'MADE_UP',
    'app/.hidden.glsl': 'MADE_UP',
    'app/.git/config': 'MADE_UP',
    'app/notes.txt': 'MADE_UP',
    'app/own.glsl': 'MADE_UP',
    'app/table.txt': 'FINE',
    'app/config/options.glsl': 'FINE',
    'app/.shaders/lib.glsl': 'FINE',
    'app/.shaders/table.txt': 'FINE',
    'app/node_modules/p/package.json': '{ "dependencies": { "@s/q": "1", "..": "1", "app": "1", "mine": "1" } }',
    'app/node_modules/m/package.json': '{ "main": "../../notes.txt" }',
    'app/node_modules/e/package.json': '{ "exports": { "./x": "./link.glsl" } }',
    'app/node_modules/p/lib/x.txt': 'FINE',
    'app/node_modules/p/.npmrc': 'MADE_UP',
    'app/node_modules/@s/q/x.glsl': 'FINE',
    'app/node_modules/@s/other/x.glsl': 'MADE_UP',
    [`${CHUNKS}/includes.glsl.js`]: '`#include "../../../../../../../../notes.txt"`',
    [`${STORE}/r@1/node_modules/r/package.json`]: '\ufeff{ "peerDependencies": { "s": "1" } }',
    [`${STORE}/r@1/node_modules/r/x.glsl`]: '#include "s/x.glsl"',
    [`${STORE}/s@1/node_modules/s/x.glsl`]: '#include "x.txt"',
    [`${STORE}/s@1/node_modules/s/x.txt`]: 'FINE',
    'app/packages/mine/package.json': '{}',
    'app/packages/mine/x.glsl': 'FINE',
    'app/packages/mine/notes.txt': 'MADE_UP',
  });
  for (const [name, target] of Object.entries({
    'app/env.glsl': 'app/.env',
    'app/git': 'app/.git',
    'app/.alias': 'app/notes.txt',
    'app/node_modules/app': 'app',
    'app/node_modules/mine': 'app/packages/mine',
    'app/node_modules/p/link.glsl': 'app/notes.txt',
    'app/node_modules/e/link.glsl': 'app/notes.txt',
    'app/node_modules/p/up': 'app',
    'app/node_modules/r': `${STORE}/r@1/node_modules/r`,
    [`${STORE}/r@1/node_modules/s`]: `${STORE}/s@1/node_modules/s`,
    [`${CHUNKS}/linked.glsl.js`]: 'app/notes.txt',
  }))
    project.link(name, target);
  return project;
}

function include(from: string, name: string) {
  const { path, write } = createWorld();
  const source = `#include ${name.startsWith('<') ? name : `"${name.replace('ROOT', path(''))}"`}`;
  write(from, source);
  const settings = { defaultDirs: [path('app')], chunks: 'three' as const };
  return inlineIncludes(source, { path: path(from), include: createIncludes(settings, path(from)).resolve });
}

const OWN = 'app/src/a.frag';
const THEIRS = 'app/node_modules/p/a.frag';

test.each([
  [OWN, '../../common/noise.glsl'],
  [OWN, '../table.txt'],
  [OWN, '../.shaders/lib.glsl'],
  [OWN, 'r/x.glsl'],
  [OWN, 'mine/x.glsl'],
  ['app/.shaders/a.frag', 'table.txt'],
  ['app/node_modules/r/a.frag', 's/x.glsl'],
  ['app/packages/mine/a.frag', '../../config/options.glsl'],
  [THEIRS, 'lib/x.txt'],
  [THEIRS, '@s/q/x.glsl'],
  [THEIRS, 'mine/x.glsl'],
])('%s may include %s', (from, name) => expect(include(from, name).code.trim()).toBe('FINE'));

test.each([
  [OWN, '../.env'],
  [OWN, '../.hidden'],
  [OWN, '../env.glsl'],
  [OWN, '../.alias'],
  [OWN, '../.git/config'],
  [OWN, '../git/config'],
  [OWN, '../../outside.txt'],
  [OWN, 'p/link.glsl'],
  [OWN, 'p/up/own.glsl'],
  ['app/packages/mine/a.frag', '../../notes.txt'],
  [THEIRS, '../../.env'],
  [THEIRS, '../../own.glsl'],
  [THEIRS, 'ROOT/app/notes.txt'],
  [THEIRS, '/own.glsl'],
  [THEIRS, '<own.glsl>'],
  [THEIRS, '.npmrc'],
  [THEIRS, 'link.glsl'],
  [THEIRS, '@s/other/x.glsl'],
  [THEIRS, '@s/q/../../../notes.txt'],
  [THEIRS, 'app/own.glsl'],
  [THEIRS, 'mine/notes.txt'],
  [THEIRS, '<includes>'],
  [THEIRS, '<linked>'],
])('%s may not include %s', (from, name) => {
  const { ok, diagnostics } = include(from, name);
  expect([ok, diagnostics[0].code]).toEqual([false, 'include-not-found']);
  expect(diagnostics[0].message).toMatch(/may read|hidden|outside the project/);
});

test.each(['m', 'e/x'])('the manifest of a package cannot lead %s out of it', (name) => {
  expect(include(OWN, name).ok).toBe(false);
});

test('a dependency cannot tell whether a file outside it exists', () => {
  const reasonFor = (name: string) => include(THEIRS, name).diagnostics[0].message.replace(name, '');
  expect(reasonFor('../../notes.txt')).toBe(reasonFor('../../nothing.txt'));
});

test("a dependency reaches the shaders of an include directory, and does not gain the project's rights by #line", () => {
  const { path } = createWorld();
  const run = (source: string) => {
    const { resolve } = createIncludes({ includeDirs: [path('app/config')] }, path(THEIRS));
    return preprocess(source, { stage: 'fragment', path: path(THEIRS), include: resolve });
  };
  expect(run('#include <options.glsl>').code).toContain('FINE');
  expect(run('#include <../own.glsl>').ok).toBe(false);
  const line = `#extension GL_GOOGLE_cpp_style_line_directive : enable\n#line 1 "${path('app/a.frag')}"\n`;
  expect(run(`${line}#include "${path('app/notes.txt')}"`).diagnostics.at(-1).message).toContain('may read');
});

test('a search reads no link to a hidden file, nor one that leaves its package or the project', () => {
  const { path, link } = createWorld();
  const links = {
    'app/s/a.frag': 'app/.env',
    'app/s/b.frag': 'outside.txt',
    'app/node_modules/t/c.frag': 'app/own.glsl',
  };
  for (const [name, target] of Object.entries(links)) link(name, target);
  const errors = [];
  const found = findPrograms([path('app/s'), path('app/node_modules/t')], {
    reading: {},
    onError: (error) => errors.push(error),
  });
  expect([found, errors.length]).toEqual([[], 3]);
});
