import { homedir } from 'node:os';
import { join } from 'node:path';

export function defaultCacheDir(): string {
  const { TEPUI_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return TEPUI_CACHE_DIR || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'tepui');
}
