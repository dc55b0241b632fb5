import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { WORKSPACE } from '@tepui/shader-build/testing/bundle-app';
import { expect, test } from 'vitest';
import { fragment, useTepui, VERTEX } from '../../testing/tepui';

const project = useTepui();
const dressed = (text: string) => `\ufeff${text.replace(/^(?=v)/gm, '/* é😀 */ ').replaceAll('\n', '\r\n')}`;

test('Neovim, set up as the manual says, shows and edits the right bytes', () => {
  const manual = readFileSync(join(WORKSPACE, 'docs/editors.md'), 'utf8');
  const tint = 'vec4 tint() { return vec4(uv, 0.0, 1.0); }\n';
  const { root, main, path, read, write } = project({
    'init.lua': /```lua\n(.*?)```/s.exec(manual)[1],
    'package.json': '{}',
    'a.vert': dressed(VERTEX),
    'a.frag': dressed(fragment('tint() * GAIN * smoothstop(0.0, 1.0, uv.x)', '#include "t.glsl"\n#if 0\nno\n#endif')),
    't.glsl': dressed(tint),
    'main.js': 'const é = glsl`void main() { gl_FragColor = vec4(gl_PointCoord.z); }`;\n',
  });
  write('bin/tepui', `#!/bin/sh\nexec "$TEPUI_NODE" "$TEPUI_MAIN" "$@"\n`);
  chmodSync(path('bin/tepui'), 0o755);
  const PATH = [path('bin'), join(WORKSPACE, '.cache/nvim/bin'), process.env.PATH].join(delimiter);
  const env = { PATH, HOME: path('.home'), TEPUI_NODE: process.execPath, TEPUI_MAIN: main };
  const args = ['--clean', '--headless', '-n', '-l', join(import.meta.dirname, '../../testing/neovim.lua')];
  const { status, stdout, stderr, error } = spawnSync('nvim', args, { cwd: root, env, encoding: 'utf8' });
  expect(status, `${error ?? stderr}`).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    opened: ['GAIN', 'smoothstop'],
    faded: ['no'],
    configured: ['smoothstop'],
    fixed: [],
    hover: expect.stringContaining('varying mediump vec2 uv'),
    completion: expect.arrayContaining(['x', 'yx']),
    definition: 't.glsl tint',
    token: 'function',
    unlinked: ['place'],
    literal: ['z'],
  });
  expect(read('a.vert')).toBe(dressed(VERTEX.replaceAll('uv', 'place')));
  expect(read('t.glsl')).toBe(dressed('vec4 tint() { return vec4(place, 0.0, 1.0); }\n'));
  expect(read('a.frag')).toContain('GAIN * smoothstep(0.0, 1.0, place.x); }\r\n');
});
