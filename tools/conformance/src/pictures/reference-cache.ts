import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Keeps what the browser says about untouched source, which does not depend on the compiler and is slow to get.
 * Nothing is kept unless `CONFORMANCE_CACHE` names a directory.
 */
export async function cached<T>(inputs: unknown, compute: () => Promise<T>): Promise<T> {
  const directory = process.env.CONFORMANCE_CACHE;
  if (!directory) return compute();
  const file = join(directory, `${createHash('sha256').update(JSON.stringify(inputs)).digest('hex')}.json`);
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'));
  const result = await compute();
  mkdirSync(directory, { recursive: true });
  // Several runs may share the directory, so a file appears whole or not at all.
  writeFileSync(`${file}.${process.pid}`, JSON.stringify(result));
  renameSync(`${file}.${process.pid}`, file);
  return result;
}
