import { expect, test } from 'vitest';
import { ignoredBy, lintLevelsOf, withLintSettings } from './settings';

const at = (path: string, code = 'no-effect') => ({ code, location: { path } });

test('building WGSL turns on its rule, unless the config says otherwise', () => {
  expect(lintLevelsOf({ targets: ['spirv'] })).toEqual({});
  expect(lintLevelsOf({ targets: ['wgsl'] })).toEqual({ 'not-in-webgpu': 'warning' });
  const lint = { rules: { 'not-in-webgpu': 'off' } };
  expect(lintLevelsOf({ targets: ['wgsl'], lint })).toEqual(lint.rules);
});

test('ignored paths start at the config', () => {
  const isIgnored = ignoredBy({ lint: { ignore: ['./vendor/', '**/*.gen.glsl'] } }, 'app/tepui.config.json');
  const paths = ['app/vendor/a/b.glsl', 'app/x/c.gen.glsl', 'vendor/b.glsl', 'app/vendored.glsl'];
  expect(paths.map((path) => isIgnored(at(path)))).toEqual([true, true, false, false]);
});

test("an editor's program takes the levels, and keeps the errors of an ignored file", () => {
  const config = { lint: { rules: { 'no-effect': 'error' }, ignore: ['vendor'] } };
  const { lintLevels, keeps } = withLintSettings({ shaders: [] }, { config, path: 'tepui.config.json' });
  expect(lintLevels).toEqual(config.lint.rules);
  expect([at('vendor/a.glsl'), at('vendor/a.glsl', 'syntax-error'), at('a.glsl')].map(keeps)).toEqual([
    false,
    true,
    true,
  ]);
});
