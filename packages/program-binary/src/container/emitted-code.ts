/** Emitted code rides along as opaque sections, one for each target. Nothing here imports the compiler. */
import type { Result } from '@tepui/base';
import type { Stage } from '@tepui/glsl-parser';
import { invalid, refuseBadBytes } from '../bytes/bad-binary';
import { ByteReader } from '../bytes/byte-reader';
import { ByteWriter } from '../bytes/byte-writer';
import { readContainer, type Sections } from './container';

/** What `emitWgsl` and its kin return. All but each stage's `code` is kept as JSON. */
export interface EmittedCode {
  readonly stages: { readonly [S in Stage]?: { readonly code: string | Uint32Array; readonly info?: unknown } };
  readonly layout?: unknown;
}

/** By a name of the caller's choice, such as `wgsl`. */
export type EmittedByTarget = Readonly<Record<string, EmittedCode | undefined>>;

export const EMITTED_PREFIX = 'emitted:';
const TEXT = 'text';
const WORDS = 'words';

function encodeEmitted(emitted: EmittedCode): Uint8Array {
  const stages = Object.entries(emitted.stages).filter(([, stage]) => stage);
  const marked = stages.map(([name, stage]) => [
    name,
    { ...stage, code: typeof stage.code === 'string' ? TEXT : WORDS },
  ]);
  const out = new ByteWriter();
  out.text(JSON.stringify({ ...emitted, stages: Object.fromEntries(marked) }));
  for (const [, { code }] of stages) {
    if (typeof code === 'string') out.text(code);
    else {
      out.uint(code.length * 4);
      for (const word of code) out.uint32(word);
    }
  }
  return out.finish();
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function readWords(reader: ByteReader): Uint32Array {
  const bytes = reader.blob();
  if (bytes.length % 4 !== 0) invalid('emitted words are not whole');
  // Copied, to align them. Every machine that runs JavaScript and a GPU is little-endian.
  return new Uint32Array(bytes.slice().buffer);
}

function decodeEmitted(contents: Uint8Array): EmittedCode {
  const reader = new ByteReader(contents);
  const emitted = reader.json();
  if (!isObject(emitted) || !isObject(emitted.stages)) invalid('emitted code has no stages');
  for (const stage of Object.values(emitted.stages)) {
    if (!isObject(stage) || (stage.code !== TEXT && stage.code !== WORDS)) invalid('an emitted stage has no code');
    stage.code = stage.code === TEXT ? reader.text() : readWords(reader);
  }
  reader.expectEnd();
  return { ...emitted, stages: emitted.stages };
}

export function addEmitted(sections: Sections, emitted: EmittedByTarget): void {
  for (const target of Object.keys(emitted).sort()) {
    const code = emitted[target];
    if (code) sections.set(EMITTED_PREFIX + encodeURIComponent(target), encodeEmitted(code));
  }
}

function targetOf(sectionName: string): string {
  try {
    return decodeURIComponent(sectionName.slice(EMITTED_PREFIX.length));
  } catch {
    return invalid('a section has a bad name');
  }
}

export function emittedIn(sections: Sections): EmittedByTarget {
  const own = [...sections].filter(([name]) => name.startsWith(EMITTED_PREFIX));
  return Object.fromEntries(own.map(([name, contents]) => [targetOf(name), decodeEmitted(contents)]));
}

/** The emitted code that was saved with a program, without decoding the program. */
export function readEmitted<Emitted extends EmittedByTarget = EmittedByTarget>(
  bytes: Uint8Array | ArrayBuffer,
): Result<{ emitted: Emitted }> {
  // Only the caller knows which targets it saved.
  return refuseBadBytes(() => ({ emitted: emittedIn(readContainer(bytes).sections) as Emitted }));
}
