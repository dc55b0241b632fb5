import { checkOptions, DEFAULT_LIMITS, LIMITS_RULE, type Limits, type Result, rule } from '@tepui/base';
import { expectOwnIr } from '@tepui/glsl-ir';
import type { Program } from '@tepui/linker';
import { expectProgram } from '@tepui/linker';
import { refuseBadBytes } from './bytes/bad-binary';
import { readContainer, type Sections, writeContainer } from './container/container';
import { decodeDeviceSources, encodeDeviceSources } from './container/device-sources';
import { addEmitted, type EmittedByTarget, isObject } from './container/emitted-code';
import { addExports } from './container/exports';
import { addInferredApis } from './container/inferred-api';
import { addStageLimits } from './container/stage-limits';
import { decodeProgram } from './decode/program';
import { encodeProgram } from './encode/program';
import { DEVICE_SECTION, PROGRAM_SECTION } from './format/codes';

export interface SaveOptions {
  /** Results of the emitters to store beside the program, for `readEmitted`. */
  emitted?: EmittedByTarget;
}

export interface LoadOptions {
  /** Needed only for a program that was compiled with higher limits than the defaults. */
  limits?: Partial<Pick<Limits, 'treeDepth' | 'nestingDepth' | 'typeSize'>>;
}

const EMITTED = rule.satisfying(
  'the result of an emitter that succeeded',
  (value) => isObject(value) && isObject(value.stages),
);

export function sectionsOf(program: Program, emitted: EmittedByTarget = {}): Sections {
  expectProgram(program);
  expectOwnIr(program.stages[0], 'the program');
  const sections: Sections = new Map([[PROGRAM_SECTION, encodeProgram(program)]]);
  addStageLimits(sections, program);
  addInferredApis(sections, program);
  addExports(sections, program);
  if (program.deviceSources) sections.set(DEVICE_SECTION, encodeDeviceSources(program.deviceSources));
  addEmitted(sections, emitted);
  return sections;
}

/**
 * Turns a linked program into bytes that every later release can load. Equal programs give equal bytes. A wrong
 * argument throws a `TypeError`, whose `code` is `invalid-input` or `invalid-option`.
 */
export function saveProgram(program: Program, options: SaveOptions = {}): Uint8Array<ArrayBuffer> {
  // The result of `readEmitted` can serve as the options.
  checkOptions(options, { emitted: rule.recordOf(EMITTED), ok: rule.ignored, diagnostics: rule.ignored });
  return writeContainer(sectionsOf(program, options.emitted));
}

/** Brings back a saved program, ready to reflect and emit. Bad bytes give a diagnostic, never a throw. */
export function loadProgram(bytes: Uint8Array | ArrayBuffer, options: LoadOptions = {}): Result<{ program: Program }> {
  return refuseBadBytes(() => {
    checkOptions(options, { limits: LIMITS_RULE });
    const { sections } = readContainer(bytes);
    const program = decodeProgram(sections, { ...DEFAULT_LIMITS, ...options.limits });
    const device = sections.get(DEVICE_SECTION);
    return { program: device ? { deviceSources: decodeDeviceSources(device, program), ...program } : program };
  });
}
