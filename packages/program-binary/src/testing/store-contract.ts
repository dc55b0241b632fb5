/** Puts a store with room for 100 bytes through its paces. It refers to nothing outside, so that a page can run it. */
export async function exerciseStore(store) {
  const lengths = async (...keys) => {
    const found = [];
    for (const key of keys) found.push((await store.get(key))?.length ?? null);
    return found;
  };
  const missing = await lengths('0a');
  await store.set('0a', new Uint8Array(10));
  await store.set('0a', new Uint8Array(40).fill(7));
  await store.set('0b', new Uint8Array(40));
  // The clocks of browsers and of file systems are coarse.
  await new Promise((resolve) => setTimeout(resolve, 25));
  const replaced = (await store.get('0a'))[39];
  await store.set('0c', new Uint8Array(41));
  await store.set('0d', new Uint8Array(101));
  const kept = await lengths('0a', '0b', '0c', '0d');
  const stats = await store.stats();
  await store.clear();
  return { missing, replaced, kept, stats, cleared: await store.stats() };
}

export const STORE_OUTCOME = {
  missing: [null],
  replaced: 7,
  kept: [40, null, 41, null],
  stats: { entries: 2, bytes: 81, maxBytes: 100 },
  cleared: { entries: 0, bytes: 0, maxBytes: 100 },
};
