import { didYouMean } from '@tepui/base';
import type { ast } from '@tepui/glsl-parser';
import { availabilityOf, EARLY_VOCABULARY, isForWeb } from '@tepui/glsl-parser';
import { NOT_VULKAN } from '@tepui/glsl-parser/conditions';
import { builtinType, ERROR } from '../../../types/builtin-types';
import { baseKind, holds } from '../../../types/queries';
import { type Field, structOf, type Type } from '../../../types/type';
import { allows, type Context, error, requireFeature } from '../../context';
import { EMBEDDED_STRUCTS, ES, SIZES_ON_TYPES } from '../../features';
import { hintForType } from '../../hints';
import { lookUp } from '../../look-up';
import { refuseInBrowsers } from '../../webgl/report';
import { checkDeclaredName, declareSymbol } from '../names';
import { STRUCT_MEMBER } from '../qualifiers/places';
import { readQualifiers } from '../qualifiers/written-qualifiers';
import { applyArraySizes } from './array-types';
import { addMember, declareMember } from './members';
import { hasUnsizedDimension, limitType, summarize } from './type-summary';

/** From "Maximum Nesting of Structures in GLSL Shaders" in the WebGL specification. */
export const WEBGL_STRUCT_DEPTH = 4;

/** The type that a specifier names. If it defines a struct, that joins the current scope. */
export function resolveType(cx: Context, node: ast.TypeSpecifier): Type {
  let base = node.builtin
    ? (builtinType(node.name) ?? cx.families.matrices?.resolveMatrixType(cx, node) ?? unknownType(cx, node))
    : userType(cx, node);
  if (base.hasOpaque) base = cx.families.bindless?.asHandleType(cx, base) ?? base;
  if (base.kind === 'atomic-counter' && !requireFeature(cx, NOT_VULKAN, 'an atomic counter', node)) return ERROR;
  if (node.arraySizes.length === 0) return base;
  if (!requireFeature(cx, SIZES_ON_TYPES, "an array size after a type, as in 'float[2]',", node)) return ERROR;
  return applyArraySizes(cx, base, node.arraySizes, node);
}

function userType(cx: Context, node: ast.TypeSpecifier): Type {
  if (node.members) return defineStruct(cx, node, node.members);
  const symbol = lookUp(cx, node.name, node);
  if (!symbol) return unknownType(cx, node);
  if (symbol.kind === 'struct' || symbol.kind === 'subroutine-type') return symbol.type;
  error(cx, 'unknown-type', `'${node.name}' is not a type`, node, 'it is declared here', symbol.pos);
  return ERROR;
}

function unknownType(cx: Context, node: ast.TypeSpecifier): Type {
  const keywords = cx.families.laterWords?.keywordTable() ?? EARLY_VOCABULARY.keywords();
  const availability = availabilityOf(keywords.get(node.name));
  if (availability && !requireFeature(cx, availability, `'${node.name}'`, node)) return ERROR;
  const builtins = [...keywords].filter(([name, keyword]) => builtinType(name) && allows(cx, keyword.availability));
  const help =
    hintForType(node.name) ??
    didYouMean(node.name, [...cx.scope.names('struct', 'subroutine-type'), ...builtins.map(([name]) => name)]) ??
    cx.helpForAbsent;
  error(cx, 'unknown-type', `there is no type named '${node.name}'`, node, help);
  return ERROR;
}

/** GLSL 4.60 section 4.1.8. */
function defineStruct(cx: Context, node: ast.TypeSpecifier, members: readonly ast.VariableDeclaration[]): Type {
  const fields = new Map<string, Field>();
  for (const member of members) {
    if (member.type.members && !allows(cx, EMBEDDED_STRUCTS))
      error(cx, 'invalid-member', 'a struct cannot be defined inside another; define it first', member.type);
    const written = readQualifiers(cx, member.qualifiers, STRUCT_MEMBER);
    const base = resolveType(cx, member.type);
    if (member.declarators.length === 0) error(cx, 'invalid-member', 'a member of a struct needs a name', member);
    for (const declarator of member.declarators) {
      checkDeclaredName(cx, declarator.name, declarator);
      const field = declareMember(cx, base, written, declarator);
      addMember(cx, fields, isValidField(cx, field, declarator) ? field : { ...field, type: ERROR });
    }
  }
  if (members.length === 0) error(cx, 'invalid-member', 'a struct needs at least one member', node);

  // A struct without a name goes by a keyword, which no other can have.
  const type = structOf(node.name || 'struct', [...fields.values()], node.pos);
  limitType(cx, type, node);
  if (isForWeb(cx.language) && summarize(cx, type).structDepth === WEBGL_STRUCT_DEPTH + 1)
    refuseInBrowsers(cx, 'struct-too-deep', `WebGL allows structs to be nested only ${WEBGL_STRUCT_DEPTH} deep`, node);
  if (node.name) {
    checkDeclaredName(cx, node.name, node);
    declareSymbol(cx, node.name, { kind: 'struct', type, pos: node.pos }, node);
  }
  return type;
}

function isValidField(cx: Context, field: Field, span: ast.Span): boolean {
  if (hasUnsizedDimension(field.type))
    error(cx, 'unsized-array', `'${field.name}' needs a size, as it is a member of a struct`, span);
  else if (holds(field.type, (part) => part.kind === 'atomic-counter'))
    error(cx, 'invalid-member', 'a struct cannot hold an atomic counter', span);
  else if (baseKind(field) === 'acceleration-structure' || baseKind(field) === 'ray-query')
    error(cx, 'invalid-member', `a struct cannot hold the opaque type '${field.type.name}'`, span);
  else if (allows(cx, ES) && holds(field.type, (part) => part.kind === 'image'))
    error(cx, 'invalid-member', 'in GLSL ES, a struct cannot hold an image', span);
  else return true;
  return false;
}
