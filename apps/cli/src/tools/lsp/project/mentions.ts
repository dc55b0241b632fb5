/** Which files name which others. It is a quick look at their text, so a mention may turn out to mean another file. */
import { basename, dirname, resolve } from 'node:path';
import { getOrMake } from '@tepui/base';
import { INCLUDED_NAME } from '@tepui/shader-build/files/find-programs';
import { isSourceName } from '@tepui/shader-build/files/stage';
import { hostKindOf, mentionsShaders } from '@tepui/shader-build/hosts/host-kinds';

export interface Mention {
  readonly from: string;
  readonly name: string;
  /** GLSL includes a file or requires it, and a script imports it. */
  readonly kind: 'include' | 'import';
}

const IMPORTED_NAME = /\b(?:from|import|require)[\s(]*["']([^"'?\n]{1,1024})/g;
/** A host's other imports are packages of code. */
const OWN_MODULE = /^(?:\.|[@~]\/|\$lib\/)/;

/** An extension may be left out of a mention, and so may `index`. */
function stemOf(name: string): string {
  const path = name.trim().replaceAll('\\', '/');
  const [stem] = basename(path).split('.');
  return stem === 'index' ? basename(dirname(path)).split('.')[0] : stem;
}

export function mentionsIn(from: string, text: string): Mention[] {
  const named = (pattern: RegExp, kind: Mention['kind']): Mention[] =>
    // A match keeps all of its text alive, and a copy does not.
    [...text.matchAll(pattern)].map(([, name]) => ({ from, name: structuredClone(name.trim()), kind }));
  if (!hostKindOf(from)) return named(INCLUDED_NAME, 'include');
  if (!mentionsShaders(text)) return [];
  return [
    ...(/#[ \t]*(?:include|pragma)/.test(text) ? named(INCLUDED_NAME, 'include') : []),
    ...named(IMPORTED_NAME, 'import').filter(({ name }) => OWN_MODULE.test(name) || isSourceName(name)),
  ];
}

function stemMeant({ from, name }: Mention): string {
  return stemOf(name.startsWith('.') ? resolve(dirname(from), name.replaceAll('\\', '/')) : name);
}

export class Mentions {
  /** Rises with each change. */
  version = 0;
  private readonly byFile = new Map<string, readonly Mention[]>();
  private readonly byStem = new Map<string, Set<Mention>>();

  set(path: string, mentions: readonly Mention[]): void {
    const old = this.byFile.get(path) ?? [];
    if (JSON.stringify(old) === JSON.stringify(mentions)) return;
    this.version++;
    for (const mention of old) this.byStem.get(stemMeant(mention))?.delete(mention);
    for (const mention of mentions) getOrMake(this.byStem, stemMeant(mention), () => new Set()).add(mention);
    if (mentions.length > 0) this.byFile.set(path, mentions);
    else this.byFile.delete(path);
  }

  /** Those that may mean a file. */
  of(path: string): Mention[] {
    return [...(this.byStem.get(stemOf(resolve(path))) ?? [])].filter(({ from }) => from !== path);
  }
}
