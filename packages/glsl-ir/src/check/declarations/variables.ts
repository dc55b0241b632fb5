import type { ast } from '@tepui/glsl-parser';
import { createVariable } from '../../ir/create';
import type { Statement, Variable, VariableMode } from '../../ir/ir';
import { isPayload } from '../../ir/payloads';
import { ERROR } from '../../types/builtin-types';
import { isPerVertex } from '../../types/location-count';
import { NO_QUALIFIERS } from '../../types/qualifiers';
import { type Type, withoutArrays } from '../../types/type';
import { allows, type Context, error, warning } from '../context';
import { ES, IMPLICIT_ARRAY_SIZES, RUNTIME_DESCRIPTOR_ARRAYS } from '../features';
import { redeclareBuiltin } from './builtins/builtin-redeclarations';
import { initialize } from './initializers';
import { checkInputOrOutput } from './interface/inputs-outputs';
import { checkInterfaceKeywords } from './interface/interface-qualifiers';
import { checkDeclaredName, declareSymbol } from './names';
import * as at from './qualifiers/places';
import type { Written } from './qualifiers/written';
import { readQualifiers, storageKeyword } from './qualifiers/written-qualifiers';
import { applyArraySizes } from './types/array-types';
import { noteUnsized } from './types/implicit-sizes';
import { precisionOrigin, resolvePrecision } from './types/precision';
import { resolveType } from './types/type-specifier';
import { hasUnsizedDimension } from './types/type-summary';

type DeclaredMode = Exclude<VariableMode, 'parameter' | 'system-value' | 'spec-constant'>;

const PLACES: Record<Exclude<DeclaredMode, ast.PayloadKeyword>, at.Place> = {
  local: at.LOCAL,
  global: at.GLOBAL,
  in: at.IN_VARIABLE,
  out: at.OUT_VARIABLE,
  uniform: at.UNIFORM_VARIABLE,
  buffer: at.BUFFER_VARIABLE,
  shared: at.SHARED_VARIABLE,
};

function globalMode(cx: Context, qualifiers: readonly ast.Qualifier[]): DeclaredMode {
  const keyword = storageKeyword(cx, qualifiers);
  switch (keyword) {
    case 'attribute':
      return 'in';
    case 'varying':
      return cx.language.stage === 'fragment' ? 'in' : 'out';
    case 'inout':
      return 'out';
    case 'in':
    case 'out':
    case 'uniform':
    case 'buffer':
    case 'shared':
      return keyword;
    default:
      return isPayload(keyword) ? keyword : 'global';
  }
}

/** `out` takes the statements of a local declaration, and is null at global scope. Returns the last variable. */
export function checkVariables(
  cx: Context,
  node: ast.VariableDeclaration,
  out: Statement[] | null,
): Variable | undefined {
  const qualifiers = out
    ? node.qualifiers
    : (cx.families.laterVersions?.withoutVaryingOut(cx, node.qualifiers) ?? node.qualifiers);
  const mode = out ? 'local' : globalMode(cx, qualifiers);
  const written = readQualifiers(cx, qualifiers, isPayload(mode) ? at.PAYLOAD_VARIABLE : PLACES[mode]);
  const named = resolveType(cx, node.type);
  const base = (mode === 'uniform' && cx.families.bindless?.asOpaqueType(named)) || named;
  if (mode === 'in' || mode === 'out') checkInterfaceKeywords(cx, mode, written);
  if (node.qualifiers.length > 0) cx.families.references?.checkReferenceHolder(cx, base, written);
  if (node.declarators.length === 0) checkTypeAlone(cx, node, base, written);

  let variable: Variable | undefined;
  for (const declarator of node.declarators) {
    const type = applyArraySizes(cx, base, declarator.arraySizes, declarator);
    variable = declareVariable(cx, declarator, type, mode, written, out);
  }
  return variable;
}

function checkTypeAlone(cx: Context, node: ast.VariableDeclaration, type: Type, written: Written): void {
  if (written.precision !== 'none') resolvePrecision(cx, type, written.precision, node);
  if (type.kind === 'atomic-counter') cx.families.storage?.setCounterOffset(cx, written);
  else if (hasUnsizedDimension(type) && allows(cx, ES)) error(cx, 'unsized-array', 'this array needs a size', node);
  else if (!node.type.members && type.kind !== 'error') warning(cx, 'empty-declaration', 'this declares nothing', node);
}

function declareVariable(
  cx: Context,
  declarator: ast.Declarator,
  type: Type,
  mode: DeclaredMode,
  written: Written,
  out: Statement[] | null,
): Variable {
  const { name, pos } = declarator;
  const variable = createVariable(name, type, mode, 'none', pos);
  variable.qualifiers = written.qualifiers;
  variable.isConst = written.isConst;
  if (name.startsWith('gl_') && !out && redeclareBuiltin(cx, variable, written, declarator)) return variable;
  checkDeclaredName(cx, name, declarator);
  if (!isValidType(cx, variable, written, declarator)) variable.type = ERROR;
  variable.precision = resolvePrecision(cx, variable.type, written.precision, declarator);
  if (!out) variable.precisionPos = precisionOrigin(cx, variable.type, written.precision, pos);

  // GLSL 4.60 section 4.2: a name's scope starts after its initializer.
  const value = initialize(cx, variable, declarator);
  if (variable.type.kind === 'array') {
    const resized = cx.families.laterVersions?.redeclareWithSize(cx, variable, value, declarator, out);
    if (resized) return resized;
    checkDimensions(cx, variable, declarator);
  }
  if (mode !== 'uniform' && written.qualifiers !== NO_QUALIFIERS)
    cx.families.bindless?.checkHandleQualifiers(cx, variable, written, declarator);
  if (!out && variable.type.kind !== 'error') checkGlobal(cx, variable, written, declarator);
  const id = written.layout.get('constant_id');
  if (id) cx.families.specialization?.checkConstantId(cx, variable, id);
  if (variable.type.kind === 'array') noteUnsized(cx, variable);

  declareSymbol(cx, name, { kind: 'variable', variable, pos }, declarator);
  if (!out) cx.globals.push(variable);
  else if (variable.mode === 'local') out.push({ kind: 'declare', variable, value, pos });
  return variable;
}

/** GLSL 4.60 section 4.1.7: opaque types are for uniforms and parameters. */
function isValidType(cx: Context, { name, type, mode }: Variable, written: Written, span: ast.Span): boolean {
  let problem = '';
  if (type.kind === 'void') problem = "cannot have the type 'void'";
  else if (mode === 'buffer') problem = "must be a member of a block, as it is 'buffer'";
  else if (!type.hasOpaque)
    return (
      mode === 'local' ||
      mode === 'global' ||
      (cx.families.matrices?.checkMatrixHolder(cx, { name, type }, mode, span) ?? true)
    );
  else if (withoutArrays(type).kind === 'subroutine' && !written.subroutine) problem = "must be a 'subroutine uniform'";
  else if (withoutArrays(type).kind === 'ray-query')
    problem = mode === 'local' || mode === 'global' ? '' : `is a ray query, so it cannot be '${mode}'`;
  else if (mode !== 'uniform') problem = `must be a uniform or a parameter, as its type '${type.name}' is opaque`;
  if (problem) error(cx, 'invalid-type', `'${name}' ${problem}`, span);
  return !problem;
}

/** For a variable or a block whose initializer, if any, has been applied. */
export function checkDimensions(cx: Context, variable: Variable, span: ast.Span): void {
  if (variable.type.kind !== 'array' || !hasUnsizedDimension(variable.type)) return;
  if (hasUnsizedDimension(variable.type.element)) {
    error(cx, 'unsized-array', `only the outermost dimension of '${variable.name}' can be left without a size`, span);
  } else {
    if (allows(cx, IMPLICIT_ARRAY_SIZES) || isPerVertex(cx.language.stage, variable.mode, variable.qualifiers)) return;
    if ((variable.mode === 'uniform' || variable.mode === 'buffer') && allows(cx, RUNTIME_DESCRIPTOR_ARRAYS)) return;
    error(cx, 'unsized-array', `'${variable.name}' needs a size in GLSL ES`, span);
  }
  variable.type = ERROR;
}

function checkGlobal(cx: Context, variable: Variable, written: Written, span: ast.Span): void {
  if (variable.mode === 'uniform') cx.families.laterVersions?.checkUniform(cx, variable, written, span);
  else if (variable.mode === 'in' || variable.mode === 'out')
    checkInputOrOutput(cx, variable, variable.mode, written, span);
  else if (isPayload(variable.mode)) cx.families.payloads?.checkPayload(cx, variable, variable.mode, written, span);
}
