/** Settles what a program's setup leaves open, by reading it in each way that may be meant. */
import { sumOf } from '@tepui/base';
import type { Api } from '@tepui/compiler';
import { chooseDialect, type DialectChoice, supplyVertexShader } from '@tepui/engines';
import { LIBRARY_PRELUDES } from '@tepui/glsl-parser';
import type { ProgramSetup } from '../host';
import type { Job, Reading } from '../reading/read-shader';

/** A setup with its texts. */
export interface Draft extends Pick<Job, 'isDependency'> {
  readonly setup: ProgramSetup;
  readonly shaders: readonly Job['shader'][];
  readonly options: NonNullable<ProgramSetup['options']>;
}

export interface Interpretation {
  readonly dialect: DialectChoice;
  readonly api?: Api;
  readonly prelude?: string;
}

export function jobsOf({ shaders, options, isDependency }: Draft, { dialect, api, prelude }: Interpretation): Job[] {
  const { dialect: _, dependencies, releaseOf, findCommon, ...expanding } = options;
  const [first] = shaders;
  const isAlone = shaders.length === 1 && first.stage === 'fragment' && !options.library;
  const vertex = isAlone && supplyVertexShader(first, dialect);
  return (vertex ? [vertex, first] : shaders).map((shader) => ({
    shader: prelude ? { ...shader, prelude } : shader,
    dialect,
    options: api ? { ...expanding, api } : expanding,
    isDependency,
  }));
}

function suitsVulkan({ parsed }: Reading): boolean {
  return parsed !== undefined && parsed.language.version >= (parsed.language.es ? 310 : 140);
}

function alternatives({ options, shaders }: Draft, dialect: DialectChoice, usual: Reading[]): Interpretation[] {
  if (dialect.name !== 'none') return [];
  if (!options.api && usual.every(suitsVulkan)) return [{ dialect, api: 'vulkan' }];
  const mayLackDirectives = options.library && shaders.every(({ prelude }) => prelude === undefined);
  return mayLackDirectives ? LIBRARY_PRELUDES.map((prelude) => ({ dialect, prelude })) : [];
}

/** While no reading parses, errors say little about which is meant, so the `previous` one stands. */
export function interpret(draft: Draft, read: (job: Job) => Reading, previous?: Interpretation): Interpretation {
  const readAs = (interpretation: Interpretation): Reading[] => jobsOf(draft, interpretation).map(read);
  const errorsAs = (each: Interpretation): number =>
    sumOf(readAs(each), ({ parsed, errorCount }) => (parsed ? errorCount : Infinity));
  const isHalfTyped = (each: Interpretation): boolean => readAs(each).some(({ parsed }) => parsed?.mended.length);

  const dialect = draft.setup.dialect ?? chooseDialect(draft.shaders, draft.options);
  let best: Interpretation = { dialect };
  for (const other of alternatives(draft, dialect, readAs(best)))
    if (errorsAs(best) > 0 && errorsAs(other) < errorsAs(best)) best = other;
  return previous && !draft.setup.dialect && isHalfTyped(best) && isHalfTyped(previous) ? previous : best;
}
