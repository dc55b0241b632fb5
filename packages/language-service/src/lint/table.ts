/** The rules as data. Nothing here reaches their code, so a reader of settings does not load it. */
import type { DiagnosticCode } from '@tepui/base';

export const LINT_LEVELS = ['off', 'warning', 'error'] as const;
export type LintLevel = (typeof LINT_LEVELS)[number];

export interface LintRule<Code extends DiagnosticCode = DiagnosticCode> {
  readonly code: Code;
  readonly level: LintLevel;
  readonly reason: string;
  /** A finding in a shader's own file stands only if each other shader that includes the file has it too. */
  readonly isAboutUse?: boolean;
}

export const LINT_RULES = [
  {
    code: 'uninitialized',
    level: 'warning',
    reason: 'A variable is read before anything writes it. Browsers give zero, and other drivers whatever was there.',
  },
  {
    code: 'maybe-uninitialized',
    level: 'off',
    reason: 'A variable is written on only some of the paths that lead to where it is read.',
  },
  {
    code: 'unwritten-out',
    level: 'warning',
    reason: "An 'out' parameter or a fragment output is never written, so its value is undefined.",
  },
  {
    code: 'unwritten-varying',
    level: 'warning',
    reason: 'The fragment shader reads a varying, or a part of one, that the vertex shader never writes.',
  },
  {
    code: 'incomplete-return',
    level: 'warning',
    reason: "A function can reach its end without a 'return', and its result is then undefined.",
  },
  { code: 'unused-variable', level: 'warning', reason: 'A variable or a constant is never read.', isAboutUse: true },
  {
    code: 'unused-input',
    level: 'warning',
    reason: 'A uniform, an attribute or a varying is never read.',
    isAboutUse: true,
  },
  {
    code: 'unused-function',
    level: 'warning',
    reason: "A function in a shader's own file is never called.",
    isAboutUse: true,
  },
  { code: 'unreachable-code', level: 'warning', reason: 'A statement follows a jump, so it never runs.' },
  { code: 'no-effect', level: 'warning', reason: 'A statement computes a value and drops it.' },
  {
    code: 'integer-division',
    level: 'warning',
    reason: 'Integers are divided, which drops the fraction, and the result is used as a float.',
  },
  {
    code: 'undefined-argument',
    level: 'warning',
    reason: 'A built-in function or a division is given a constant for which GLSL leaves its result undefined.',
  },
  {
    code: 'mediump-range',
    level: 'warning',
    reason: 'A value does not fit in mediump, which has 16 bits on most phones and 32 on desktops.',
  },
  {
    code: 'nonuniform-derivative',
    level: 'warning',
    reason: 'A derivative is taken where neighbouring pixels may take other paths, so it is undefined.',
  },
  {
    code: 'nonuniform-lookup',
    level: 'off',
    reason:
      'A lookup picks its mipmap level where neighbouring pixels may take other paths, so the level is undefined.',
  },
  { code: 'not-in-webgpu', level: 'off', reason: 'The program uses something that WebGPU cannot express.' },
] as const satisfies readonly LintRule[];

export type LintCode = (typeof LINT_RULES)[number]['code'];

/** The levels that differ from the defaults. */
export type LintLevels = Readonly<Partial<Record<LintCode, LintLevel>>>;
