/**
 * Holds well-typed IR to the rules that the checker holds source to, by the checker's own code.
 *
 * Each declaration is restated as syntax and checked again, and what the checker makes of it must be what the IR has.
 * So a rule that is added to the checker holds here too. Code is not restated, as that would cost as much as compiling.
 */

import type { Language } from '@tepui/glsl-parser';
import { BUFFER_REFERENCES } from '@tepui/glsl-parser/conditions';
import type { BuiltinLibrary } from '../../builtin-library';
import { allows } from '../../check/context';
import { finishDeclarations } from '../../check/declarations/finish';
import { requireStage } from '../../check/declarations/stage/required-stage';
import { checkStorageOnly } from '../../check/storage-only';
import type { IrFunction, Variable } from '../../ir/ir';
import type { ResourceLimits, StageLayout } from '../../ir/shader';
import { workgroupSizeParts } from '../../ir/specialization-constants';
import { recheckReference } from './blocks';
import { recheckBuiltins } from './builtins';
import { recheckValue } from './expressions';
import { PassedForms } from './forms';
import { recheckFunction } from './functions';
import { widestLimits } from './limits';
import { BrokenRule, openContext, type Session } from './session';
import { expectLayout, recheckLayout } from './stage-layout';
import { recheckGlobal } from './variables';

/** A compiled shader, or the same parts of a linked stage. */
export interface IrUnit {
  readonly language: Language;
  readonly layout: Readonly<StageLayout>;
  readonly globals: readonly Variable[];
  readonly functions: readonly IrFunction[];
  /** Those that it was compiled with. IR without them is from a release with looser rules. */
  readonly resourceLimits?: ResourceLimits;
}

function openSession({ language, layout, globals, resourceLimits }: IrUnit, builtins: BuiltinLibrary): Session {
  const limits = resourceLimits ?? widestLimits(builtins.resourceLimits(language), language, globals);
  const cx = openContext(language, builtins, limits);
  const constants = globals.filter(({ mode }) => mode === 'spec-constant');
  return {
    cx,
    layout,
    hasBuffers: allows(cx, BUFFER_REFERENCES) || globals.some(({ mode }) => mode === 'buffer'),
    specializationConstants: new Map(constants.map((constant) => [constant.name, constant])),
    specifiers: new Map(),
    openReferences: [],
    passed: new PassedForms(language),
    signatures: new Map(),
  };
}

function recheckGlobals(session: Session, globals: readonly Variable[]): void {
  const { cx } = session;
  // Their ids are the layout's, which other constants may have too.
  const parts = workgroupSizeParts(globals);
  for (const part of parts) {
    recheckGlobal(session, part);
    cx.declarations.constantIds.clear();
  }
  recheckBuiltins(
    session,
    globals.filter(({ builtin }) => builtin),
  );
  for (const variable of globals) {
    if (!variable.builtin && !parts.includes(variable)) recheckGlobal(session, variable);
    if (variable.initializer) recheckValue(session, variable.initializer);
  }
}

function recheckUnit(unit: IrUnit, builtins: BuiltinLibrary): void {
  const session = openSession(unit, builtins);
  const { cx, openReferences } = session;
  requireStage(cx);
  recheckLayout(session);
  cx.scope.add('main', { kind: 'functions', overloads: [], pos: 0 });
  recheckGlobals(session, unit.globals);
  expectLayout(session);
  for (const stored of unit.functions) {
    recheckFunction(session, stored);
    cx.functions.push(stored);
  }
  for (let type = openReferences.pop(); type; type = openReferences.pop()) recheckReference(session, type);
  checkStorageOnly(cx);
  finishDeclarations(cx);
}

/** Throws an `InvalidIr` at the first rule that is broken, unless the unit may be older than the rule. */
export function recheck(unit: IrUnit, builtins: BuiltinLibrary): void {
  try {
    recheckUnit(unit, builtins);
  } catch (fault) {
    if (unit.resourceLimits || !(fault instanceof BrokenRule)) throw fault;
  }
}
