/** Keeps the page's address in step with what is in the editors. */
import { EXAMPLES, nameOfExample } from './examples';
import { fromHash, toHash } from './share';
import type { Sources } from './sources';

const EXAMPLE_PREFIX = '#example=';
/** Browsers limit how often a page may change its address, so that waits for a pause in typing. */
const SAVE_AFTER_MS = 400;

let saveTimer = 0;

export async function saveToAddress(sources: Sources): Promise<void> {
  clearTimeout(saveTimer);
  const example = nameOfExample(sources);
  history.replaceState(null, '', example ? EXAMPLE_PREFIX + example : await toHash(sources));
}

export function saveToAddressSoon(sources: Sources): void {
  clearTimeout(saveTimer);
  saveTimer = window.setTimeout(() => saveToAddress(sources), SAVE_AFTER_MS);
}

/** As a new entry in the history, so that Back returns to what was being written. */
export async function goToExample(name: string, current: Sources): Promise<void> {
  await saveToAddress(current);
  location.hash = EXAMPLE_PREFIX + name;
}

/** Where the address holds nothing that can be read, the sources are those of the first example. */
export async function readAddress(): Promise<{ sources: Sources; isDamaged: boolean }> {
  clearTimeout(saveTimer);
  const { hash } = location;
  const found = hash.startsWith(EXAMPLE_PREFIX)
    ? EXAMPLES.get(hash.slice(EXAMPLE_PREFIX.length))
    : await fromHash(hash);
  return { sources: found ?? [...EXAMPLES.values()][0], isDamaged: hash !== '' && !found };
}
