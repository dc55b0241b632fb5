import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from './pages';

test('an import against the layers of docs/architecture.md fails `pnpm layers`', () => {
  const tree = mkdtempSync(join(tmpdir(), 'tepui-layers-'));
  onTestFinished(() => rmSync(tree, { recursive: true }));
  const files = {
    'glsl-parser/src/index.js': '',
    'glsl-parser/src/files.js': "import 'node:fs';",
    'builtins/src/index.js': "import '../../glsl-parser/src/index.js';",
    'linker/src/index.js': "import '../../builtins/src/index.js';",
    'program-binary/src/index.js': "import '../../builtins/src/index.js';",
    'compiler/src/index.js': "import '../../program-binary/src/index.js';",
    'nir/src/testing/input.js': "import '../../../compiler/src/index.js';",
    'nir/src/a.js': "import './b.js';",
    'nir/src/b.js': "import './a.js';",
  };
  for (const [name, text] of Object.entries(files)) {
    const path = join(tree, 'packages', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const cruiser = join(ROOT, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [cruiser, 'packages', '--config', join(ROOT, '.dependency-cruiser.cjs')];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: tree, encoding: 'utf8' });
  expect(status).not.toBe(0);
  expect(stdout.match(/(test-)?layer-[\w-]+|cycle|node-in-package/g).sort()).toEqual([
    'cycle',
    'layer-compiler',
    'layer-linker',
    'node-in-package',
    'test-layer-nir',
  ]);
});
