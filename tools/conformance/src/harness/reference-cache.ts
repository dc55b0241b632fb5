import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deserialize, serialize } from 'node:v8';

/** The folders whose code chooses the inputs. A change to any of them makes what is kept stale. */
const CHOOSERS = ['inputs', 'model', 'pictures', 'stages'];

let choosersHash: string | undefined;

function hashChoosers(): string {
  const hash = createHash('sha256');
  for (const folder of CHOOSERS.map((name) => fileURLToPath(new URL(`../${name}`, import.meta.url))))
    for (const file of readdirSync(folder).sort())
      if (!file.includes('.test.')) hash.update(readFileSync(join(folder, file)));
  return hash.digest('hex');
}

/**
 * Keeps what the browser says about untouched source, which does not depend on the back ends and is slow to get.
 * Nothing is kept unless `CONFORMANCE_CACHE` names a directory.
 */
export async function cached<T>(inputs: unknown, compute: () => Promise<T>): Promise<T> {
  const directory = process.env.CONFORMANCE_CACHE;
  if (!directory) return compute();
  choosersHash ??= hashChoosers();
  const file = join(directory, createHash('sha256').update(choosersHash).update(JSON.stringify(inputs)).digest('hex'));
  if (existsSync(file)) return deserialize(readFileSync(file));
  const result = await compute();
  mkdirSync(directory, { recursive: true });
  // Several runs may share the directory, so a file appears whole or not at all.
  writeFileSync(`${file}.${process.pid}`, serialize(result));
  renameSync(`${file}.${process.pid}`, file);
  return result;
}
