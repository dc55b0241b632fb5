import {
  DEFAULT_LIMITS,
  type Diagnostic,
  type DiagnosticCode,
  type Limits,
  lazy,
  NO_LOCATOR,
  Reporter,
} from '@tepui/base';
import { type ast, keywordAvailability, type Language } from '@tepui/glsl-parser';
import type { BuiltinLibrary } from '../../builtin-library';
import { CHECKER_FAMILIES } from '../../check/all-families';
import { createContext } from '../../check/check-shader';
import { type Context, requireFeature } from '../../check/context';
import { setInitialPrecisions } from '../../check/declarations/types/precision';
import type { BuiltinSignature, Variable } from '../../ir/ir';
import type { ResourceLimits, StageLayout } from '../../ir/shader';
import type { ReferenceType, Type } from '../../types/type';
import { InvalidIr } from '../invalid-ir';
import type { PassedForms } from './forms';
import { isStandIn, NOWHERE } from './syntax';

/** The state of putting one stage to the checker again. */
export interface Session {
  readonly cx: Context;
  /** As the IR has it. That of `cx` is what has been restated so far. */
  readonly layout: Readonly<StageLayout>;
  /** Whether any code can reach a buffer. */
  readonly hasBuffers: boolean;
  /** By name, as types refer to them. */
  readonly specializationConstants: ReadonlyMap<string, Variable>;
  /** Of each type that has passed, without its arrays. */
  readonly specifiers: Map<Type, ast.TypeSpecifier>;
  /** Those whose blocks are still to be checked. */
  readonly openReferences: ReferenceType[];
  readonly passed: PassedForms;
  /** For each built-in that is available, whether it has rules beyond its types. */
  readonly signatures: Map<BuiltinSignature, boolean>;
}

/** What the checker reports, as against IR that no checker could have made. */
export class BrokenRule extends InvalidIr {}

/** Stops at the first error, so that no rule meets what another has refused. */
class StrictReporter extends Reporter {
  override error(_code: DiagnosticCode, message: string): never {
    throw new BrokenRule(message);
  }

  override abandon(_code: DiagnosticCode, message: string): never {
    throw new BrokenRule(message);
  }

  override warning(code: DiagnosticCode, message: string): Diagnostic {
    return { severity: 'warning', code, message, notes: [] };
  }
}

/** Whoever made the IR has held it to limits of its own. */
const unlimited = /* @__PURE__ */ lazy(
  (): Limits => ({ ...DEFAULT_LIMITS, nestingDepth: Infinity, typeSize: Infinity, typeMembers: Infinity }),
);

export function openContext(language: Language, builtins: BuiltinLibrary, limits: ResourceLimits): Context {
  const options = { builtins, library: true };
  const cx = createContext({ language }, options, new StrictReporter(NO_LOCATOR, 0), CHECKER_FAMILIES, undefined);
  const { checkExpression, checkInitializer } = cx;
  cx.limits = unlimited();
  cx.resourceLimits = limits;
  cx.checkExpression = (node) => (isStandIn(node) ? node.standsFor : checkExpression(node));
  cx.checkInitializer = (node, type) => (isStandIn(node) ? node.standsFor : checkInitializer(node, type));
  setInitialPrecisions(cx);
  return cx;
}

/** The parser's rule: a word is a keyword only where the language has it. */
export function requireKeyword(cx: Context, word: string): void {
  const availability = keywordAvailability(word);
  if (availability) requireFeature(cx, availability, `'${word}'`, NOWHERE);
}

/**
 * For a rule that later versions have made stricter. A desktop stage can be merged from shaders of several versions,
 * of which it keeps the newest.
 */
export function inSomeVersion<T>(cx: Context, check: () => T): T {
  const { language } = cx;
  try {
    return check();
  } catch (fault) {
    if (!(fault instanceof InvalidIr) || language.es) throw fault;
    for (let version = language.version - 10; version >= 110; version -= 10) {
      cx.language = { ...language, version };
      try {
        return check();
      } catch (other) {
        if (!(other instanceof InvalidIr)) throw other;
      } finally {
        cx.language = language;
      }
    }
    throw fault;
  }
}
