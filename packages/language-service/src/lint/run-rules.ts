import { getOrMake } from '@tepui/base';
import type { Finding } from '../host';
import { writtenTextOf } from '../names/written-text';
import type { Analysis } from '../project/analysis';
import { incompleteReturn } from './rules/incomplete-return';
import { integerDivision } from './rules/integer-division';
import { maybeUninitialized } from './rules/maybe-uninitialized';
import { mediumpRange } from './rules/mediump-range';
import { noEffect } from './rules/no-effect';
import { nonuniformDerivative } from './rules/nonuniform-derivative';
import { nonuniformLookup } from './rules/nonuniform-lookup';
import { notInWebGpu } from './rules/not-in-webgpu';
import { undefinedArgument } from './rules/undefined-argument';
import { uninitialized } from './rules/uninitialized';
import { unreachableCode } from './rules/unreachable-code';
import { unusedFunction } from './rules/unused-function';
import { unusedInput } from './rules/unused-input';
import { unusedVariable } from './rules/unused-variable';
import { unwrittenOut } from './rules/unwritten-out';
import { unwrittenVarying } from './rules/unwritten-varying';
import { type Silence, silenceIn } from './silence';
import { type At, type Check, type Subject, subjectOf } from './subject';
import { LINT_RULES, type LintCode, type LintLevels } from './table';

const CHECKS: Readonly<Record<Exclude<LintCode, 'not-in-webgpu'>, Check>> = {
  uninitialized,
  'maybe-uninitialized': maybeUninitialized,
  'unwritten-out': unwrittenOut,
  'unwritten-varying': unwrittenVarying,
  'incomplete-return': incompleteReturn,
  'unused-variable': unusedVariable,
  'unused-input': unusedInput,
  'unused-function': unusedFunction,
  'unreachable-code': unreachableCode,
  'no-effect': noEffect,
  'integer-division': integerDivision,
  'undefined-argument': undefinedArgument,
  'mediump-range': mediumpRange,
  'nonuniform-derivative': nonuniformDerivative,
  'nonuniform-lookup': nonuniformLookup,
};

/** What lies wholly in the body of a dependency's macro is not the user's, though it is placed at the call. */
function isUsers({ isOwn, parsed }: Subject, { pos, end = pos }: At): boolean {
  if (!isOwn(pos)) return false;
  const call = parsed.macroUses.length > 0 ? writtenTextOf(parsed).uses.get(pos)?.[0] : undefined;
  return !call || end > call.end || isOwn(call.definedAt);
}

export function runRules({ readings, linking }: Analysis, levels: LintLevels): Finding[] {
  const subjects = readings.flatMap((reading) => subjectOf(reading) ?? []);
  const apply = (code: LintCode): Omit<Finding, 'severity' | 'code'>[] => {
    if (code === 'not-in-webgpu') return notInWebGpu(subjects, linking().program);
    return subjects.flatMap((subject) =>
      [...CHECKS[code](subject, { subjects })]
        .filter(({ at }) => isUsers(subject, at))
        .map(({ message, at, notes = [], fix }) => ({
          message,
          location: subject.shader.locator.locate(at.pos, at.end),
          notes: [...notes],
          fixes: fix ? [fix] : [],
        })),
    );
  };
  const silences = new Map<string, Silence>();
  const isSilenced = ({ code, location }: Finding): boolean =>
    subjects.some(({ texts }) => {
      const place = texts.placeAt(location);
      const read = (): Silence => silenceIn(texts.files.get(place?.path ?? '') ?? '');
      return place && getOrMake(silences, place.path, read)(code, place.start);
    });
  return LINT_RULES.flatMap(({ code, level: usual }): Finding[] => {
    const severity = levels[code] ?? usual;
    return severity === 'off' ? [] : apply(code).map((found) => ({ severity, code, ...found }));
  }).filter((finding) => !isSilenced(finding));
}
