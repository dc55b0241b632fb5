import { DEFAULT_LIMITS, type Limits, type Result } from '@tepui/base';
import type { Program } from '@tepui/linker';
import { invalid, refuseBadBytes } from './bytes/bad-binary';
import { readContainer, type Sections, writeContainer } from './container/container';
import { addEmitted, type EmittedByTarget } from './container/emitted-code';
import { decodeProgram } from './decode/program';
import { encodeProgram } from './encode/program';
import { PROGRAM_SECTION } from './format/codes';

export interface SaveOptions {
  /** Results of the emitters to store beside the program, for `readEmitted`. */
  emitted?: EmittedByTarget;
}

export interface LoadOptions {
  /** Needed only for a program that was compiled with higher limits than the defaults. */
  limits?: Partial<Pick<Limits, 'treeDepth' | 'nestingDepth' | 'typeSize'>>;
}

export function sectionsOf(program: Program, emitted: EmittedByTarget = {}): Sections {
  const sections: Sections = new Map([[PROGRAM_SECTION, encodeProgram(program)]]);
  addEmitted(sections, emitted);
  return sections;
}

/** Turns a linked program into bytes that every later release can load. Equal programs give equal bytes. */
export function saveProgram(program: Program, options: SaveOptions = {}): Uint8Array<ArrayBuffer> {
  return writeContainer(sectionsOf(program, options.emitted));
}

/** Brings back a saved program, ready to reflect and emit. Bad bytes give a diagnostic, never a throw. */
export function loadProgram(bytes: Uint8Array | ArrayBuffer, options: LoadOptions = {}): Result<{ program: Program }> {
  return refuseBadBytes(() => {
    const section = readContainer(bytes).sections.get(PROGRAM_SECTION) ?? invalid('it holds no program');
    return { program: decodeProgram(section, { ...DEFAULT_LIMITS, ...options.limits }) };
  });
}
