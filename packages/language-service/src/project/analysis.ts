import { type Diagnostic, lazy } from '@tepui/base';
import { link, type Program } from '@tepui/compiler';
import type { DialectChoice } from '@tepui/engines';
import type { ProgramSetup } from '../host';
import { type Reading, readShader } from '../reading/read-shader';

export interface Linking {
  readonly program?: Program;
  readonly diagnostics: readonly Diagnostic[];
}

/** One program, as of the latest edit. */
export interface Analysis {
  /** The same from one edit to the next. */
  readonly id: string;
  readonly setup: ProgramSetup;
  readonly dialect: DialectChoice;
  readonly readings: readonly Reading[];
  linking(): Linking;
}

function linkReadings(setup: ProgramSetup, readings: readonly Reading[]): Linking {
  const shaders = readings.flatMap(({ shader, errorCount }) => (shader && errorCount === 0 ? [shader] : []));
  if (setup.link === false || setup.options?.library || shaders.length < readings.length) return { diagnostics: [] };
  const has = (wanted: string): boolean => shaders.some(({ stage }) => stage === wanted);
  const separable = !(has('compute') || (has('vertex') && has('fragment')));
  return link(shaders, { separable, ...setup.link });
}

export function analyse(id: string, setup: ProgramSetup, dialect: DialectChoice, readings: Reading[]): Analysis {
  return { id, setup, dialect, readings, linking: lazy(() => linkReadings(setup, readings)) };
}

const widened = new WeakMap<Reading, Reading>();

/** The same shader with all the branches of its conditionals, which gives meaning to the names in inactive code. */
export function withAllBranches(reading: Reading): Reading {
  if (!reading.parsed?.skipped.length) return reading;
  const wide = widened.get(reading) ?? readShader(reading.job, { allBranches: true });
  widened.set(reading, wide).set(wide, wide);
  return wide;
}

/** Each as it is compiled, and then each that differs with all its branches. */
export function* inBothManners(readings: readonly Reading[]): Generator<Reading> {
  yield* readings;
  for (const reading of readings) if (withAllBranches(reading) !== reading) yield withAllBranches(reading);
}
