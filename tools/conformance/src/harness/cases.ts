import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { type CorpusCase, readCases } from '@tepui/corpus';

type TypedValues = Readonly<Record<string, { readonly values: readonly number[] }>>;

export interface Run {
  readonly uniforms?: TypedValues;
  readonly attributes?: TypedValues;
  /** Null is a channel that is not checked. */
  readonly expect: readonly (number | null)[];
}

export interface Case extends CorpusCase {
  /** The attribute that gets the quad's corners. */
  readonly position?: string;
  readonly runs?: readonly Run[];
}

export interface Selection {
  /** Tried on the id, the group and the version. */
  readonly match?: RegExp;
  /** A file with an id on each line. */
  readonly ids?: string;
  readonly sample?: number;
  /** Optional cases too. */
  readonly all?: boolean;
}

/** The cases whose ids hash lowest: the same on every run, spread over all groups, and within any larger sample. */
function sampleOf(cases: readonly Case[], count: number): Case[] {
  const ranked = cases.map((test) => ({ test, rank: createHash('sha256').update(test.id).digest().readUInt32BE() }));
  const chosen = new Set(
    ranked
      .sort((a, b) => a.rank - b.rank)
      .slice(0, count)
      .map(({ test }) => test),
  );
  return cases.filter((test) => chosen.has(test));
}

/** Of the cases that make a program, those that `applies` to and that the selection names. */
export function selectCases(
  files: readonly string[],
  { match, ids, sample, all }: Selection,
  applies: (test: Case) => boolean,
): Case[] {
  const wanted = ids === undefined ? undefined : new Set(readFileSync(ids, 'utf8').split(/\r?\n/));
  const cases = files
    .flatMap((file) => readCases<Case>(file))
    .filter((test) => test.link && test.expect === 'pass' && (all || !test.optional) && applies(test))
    .filter(
      ({ id, group, version }) =>
        (wanted?.has(id) ?? true) && [id, group, version].some((text) => match?.test(text) ?? true),
    );
  return sample === undefined ? cases : sampleOf(cases, sample);
}

export function isWebGlProgram({ api, runs }: Case): boolean {
  return api.startsWith('webgl') && !runs;
}
