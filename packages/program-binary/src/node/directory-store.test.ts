import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { createProgramCache } from '../index';
import { bundle } from '../testing/bundle';
import { buildSample, SAMPLES } from '../testing/samples';
import { exerciseStore, STORE_OUTCOME } from '../testing/store-contract';
import { createDirectoryStore } from './directory-store';

let root = '';
let directory = '';
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'tepui-'));
  directory = join(root, 'my cäche');
});
afterEach(() => rmSync(root, { recursive: true }));

async function writeScript(body) {
  const path = join(root, 'script.mjs');
  writeFileSync(path, (await bundle(`import { createDirectoryStore } from './node';\n${body}`, 'node')).code);
  return path;
}

test('evicts the least recently used', async () =>
  expect(await exerciseStore(createDirectoryStore(directory, { maxBytes: 100 }))).toEqual(STORE_OUTCOME));

test("leaves other people's files alone", async () => {
  writeFileSync(join(root, 'notes.entry'), 'x'.repeat(500));
  await exerciseStore(createDirectoryStore(root, { maxBytes: 100 }));
  expect(readdirSync(root)).toEqual(['notes.entry']);
});

test('takes no path for a key', () =>
  expect(createDirectoryStore(directory).set('../x', new Uint8Array(1))).rejects.toThrow('hexadecimal'));

test('costs only a warning if it cannot be written', async () => {
  writeFileSync(directory, 'a file where the directory should be');
  const cache = createProgramCache({ store: createDirectoryStore(directory), version: '1', build: buildSample });
  expect(await cache.build(SAMPLES.vulkan)).toMatchObject({ ok: true, diagnostics: [{ code: 'cache-unavailable' }] });
});

test('shows only whole entries to eight processes that race', async () => {
  const script = await writeScript(`
    const store = createDirectoryStore(process.argv[2], { maxBytes: 300_000 });
    const seen = { whole: 0, torn: 0 };
    for (let round = 0; round < 150; round++) {
      const fill = (Number(process.argv[3]) * 31 + round) % 200 + 1;
      await store.set(String(round % 7), new Uint8Array(50_000 + fill).fill(fill));
      const bytes = await store.get(String((round * 3) % 7));
      if (bytes) seen[bytes.length === 50_000 + bytes[0] && bytes.at(-1) === bytes[0] ? 'whole' : 'torn']++;
    }
    console.log(JSON.stringify(seen));`);
  const runs = await Promise.all(
    Array.from({ length: 8 }, (_, i) => promisify(execFile)(process.execPath, [script, directory, String(i)])),
  );
  for (const { stdout } of runs)
    expect(JSON.parse(stdout)).toEqual({ whole: expect.toSatisfy((count) => count > 0), torn: 0 });
  expect(readdirSync(directory).filter((name) => !name.endsWith('.entry'))).toEqual([]);
  expect((await createDirectoryStore(directory).stats()).bytes).toBeLessThanOrEqual(300_000);
});

test('keeps the old entry when a writer is killed halfway, and later sweeps up after it', async () => {
  await createDirectoryStore(directory).set('01', new Uint8Array([1]));
  const script = await writeScript(`
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const write = fs.writeFileSync;
    fs.writeFileSync = (path, bytes) => {
      write(path, bytes.subarray(0, 500));
      process.kill(process.pid, 'SIGKILL');
    };
    syncBuiltinESMExports();
    await createDirectoryStore(process.argv[2]).set('01', new Uint8Array(1000));`);
  spawnSync(process.execPath, [script, directory]);
  const leftovers = readdirSync(directory).filter((name) => name.endsWith('.tmp'));
  expect(leftovers).toHaveLength(1);
  const store = createDirectoryStore(directory);
  expect([...(await store.get('01'))]).toEqual([1]);
  utimesSync(join(directory, leftovers[0]), 0, 0);
  await store.set('02', new Uint8Array(1));
  expect(readdirSync(directory).sort()).toEqual(['01.entry', '02.entry']);
});
