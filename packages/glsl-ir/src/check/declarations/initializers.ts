/** Which variables can or must be initialised, and with what: GLSL 4.60 sections 4.3 to 4.3.8. */

import { type ast, isForWeb } from '@tepui/glsl-parser';
import type { Expression, Variable } from '../../ir/ir';
import { someExpression } from '../../ir/walk';
import { ERROR } from '../../types/builtin-types';
import { allows, type Context, error, requireFeature, warning } from '../context';
import { isSpecializationExpression } from '../expressions/specialization';
import * as feature from '../features';
import { hasUnsizedDimension } from './types/type-summary';

/** Checks the initializer, from which an unsized variable takes its type. Returns null if there is no valid one. */
export function initialize(cx: Context, variable: Variable, declarator: ast.Declarator): Expression | null {
  const node = declarator.initializer;
  const { name, type, mode } = variable;
  if (!node) {
    if (variable.isConst) {
      error(cx, 'missing-initializer', `'${name}' is 'const', so it needs an initializer`, declarator);
      variable.type = ERROR;
    }
    return null;
  }
  const value = canBeInitialized(cx, variable, node) ? cx.checkInitializer(node, type) : null;
  if (!value || value.type.kind === 'error') {
    if (variable.isConst || hasUnsizedDimension(type)) variable.type = ERROR;
    return null;
  }
  if (type.kind === 'array' && hasUnsizedDimension(type)) variable.type = value.type;

  if (value.kind === 'constant') {
    if (variable.isConst || mode !== 'local') variable.initializer = value;
  } else if (variable.isConst && isSpecializationExpression(value)) {
    variable.initializer = value;
    if (mode === 'local') cx.families.specialization?.hoistSpecializationConstant(cx, variable);
    else variable.mode = 'spec-constant';
  } else if (mode === 'local') {
    if (variable.isConst && !allows(cx, feature.COMPUTED_CONST_LOCALS))
      reportNotConstant(cx, variable, "'const'", node);
  } else if (variable.isConst || mode === 'uniform') {
    reportNotConstant(cx, variable, variable.isConst ? "'const'" : 'a uniform', node);
  } else {
    checkComputedGlobal(cx, variable, value, node);
    variable.initializer = value;
  }
  return value;
}

function canBeInitialized(cx: Context, variable: Variable, node: ast.Initializer): boolean {
  if (variable.type.hasOpaque) {
    error(
      cx,
      'invalid-initializer',
      `'${variable.name}' has the opaque type '${variable.type.name}', and cannot have an initializer`,
      node,
    );
    return false;
  }
  if (variable.mode === 'shared' && node.kind === 'initializer-list' && node.items.length === 0) return true;
  if (variable.mode !== 'local' && variable.mode !== 'global' && variable.mode !== 'uniform') {
    const what =
      variable.mode === 'in' ? 'an input' : variable.mode === 'out' ? 'an output' : `a ${variable.mode} variable`;
    error(cx, 'invalid-initializer', `'${variable.name}' is ${what}, and cannot have an initializer`, node);
    return false;
  }
  if (variable.mode === 'uniform' && !requireFeature(cx, feature.UNIFORM_INITIALIZERS, 'initializing a uniform', node))
    return false;
  return variable.type.kind !== 'array' || requireFeature(cx, feature.ARRAY_TYPES, 'initializing an array', node);
}

function reportNotConstant(cx: Context, variable: Variable, what: string, node: ast.Initializer): void {
  error(cx, 'not-constant', `'${variable.name}' is ${what}, so its initializer must be a constant expression`, node);
  if (variable.isConst) variable.type = ERROR;
}

function checkComputedGlobal(cx: Context, variable: Variable, value: Expression, node: ast.Initializer): void {
  if (allows(cx, feature.COMPUTED_GLOBAL_INITIALIZERS) || isSpecializationExpression(value)) return;
  const tolerated = isForWeb(cx.language) && allows(cx, feature.ES_100) && readsOnlyGlobals(value);
  const message = `'${variable.name}' is global, so in GLSL ES its initializer ${tolerated ? 'should' : 'must'} be a constant expression`;
  (tolerated ? warning : error)(cx, 'not-constant', message, node, "assign it in 'main' instead");
}

/** What browsers tolerate in ES 1.00: arithmetic on uniforms and other globals, with no inputs, calls, lookups or effects. */
function readsOnlyGlobals(value: Expression): boolean {
  return !someExpression(value, (part) => {
    if (part.kind === 'variable') return part.variable.mode !== 'uniform' && part.variable.mode !== 'global';
    if (part.kind === 'builtin') return part.signature.texture !== null;
    return part.kind === 'call' || part.kind === 'assign' || part.kind === 'update';
  });
}
