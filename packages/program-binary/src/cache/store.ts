export interface StoreStats {
  entries: number;
  bytes: number;
  maxBytes: number;
}

/**
 * Where a program cache keeps its entries. Keys are hexadecimal. A store may forget any entry at any time, and may
 * throw, which costs the build a warning.
 */
export interface ProgramStore {
  /** Counts as a use of the entry. */
  get(key: string): Promise<Uint8Array | undefined>;
  /** Replaces the entry whole or not at all, and evicts the least recently used until all fit. */
  set(key: string, bytes: Uint8Array): Promise<void>;
  stats(): Promise<StoreStats>;
  clear(): Promise<void>;
  /** In hexadecimal, of the text as UTF-8. For a store whose platform has a quicker way than `crypto.subtle`. */
  readonly sha256?: (text: string) => string;
}

export interface StoreOptions {
  /** The most that all entries may take together. A larger entry is not kept. */
  maxBytes?: number;
}

export const DEFAULT_MAX_BYTES = 64 * 1024 * 1024;
