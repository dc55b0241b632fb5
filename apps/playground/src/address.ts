/** Keeps the page's address in step with what is in the editors and the controls. */
import { EXAMPLES, nameOfExample } from './examples';
import { fromHash, toHash } from './share';
import type { Work } from './sources';

export const EXAMPLE_PREFIX = '#example=';
/** Browsers limit how often a page may change its address, so that waits for a pause in typing. */
const SAVE_AFTER_MS = 400;

let saveTimer = 0;

export async function saveToAddress(work: Work): Promise<void> {
  clearTimeout(saveTimer);
  const example = work.settings.size === 0 && nameOfExample(work.sources);
  history.replaceState(null, '', example ? EXAMPLE_PREFIX + example : await toHash(work));
}

export function saveToAddressSoon(work: Work): void {
  clearTimeout(saveTimer);
  saveTimer = window.setTimeout(() => saveToAddress(work), SAVE_AFTER_MS);
}

/** Where the address holds nothing that can be read, the sources are those of the first example. */
export async function readAddress(): Promise<Work & { isDamaged: boolean }> {
  clearTimeout(saveTimer);
  const { hash } = location;
  const example = hash.startsWith(EXAMPLE_PREFIX) ? EXAMPLES.get(hash.slice(EXAMPLE_PREFIX.length)) : undefined;
  const shared = await fromHash(hash);
  const { sources = example ?? [...EXAMPLES.values()][0], settings = new Map() } = shared ?? {};
  return { sources, settings, isDamaged: hash !== '' && !example && !shared };
}
