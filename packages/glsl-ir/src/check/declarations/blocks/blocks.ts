/** Interface blocks: GLSL 4.60 section 4.3.9. */

import type { Availability, ast } from '@tepui/glsl-parser';
import { always } from '@tepui/glsl-parser';
import { BUFFER_BLOCKS, SHARED_BLOCKS } from '@tepui/glsl-parser/conditions';
import { createVariable } from '../../../ir/create';
import type { Variable } from '../../../ir/ir';
import { isPayload } from '../../../ir/payloads';
import { exchangedType } from '../../../types/location-count';
import type { Qualifiers } from '../../../types/qualifiers';
import { type StructType, structOf } from '../../../types/type';
import { allows, type Context, error, requireFeature } from '../../context';
import * as feature from '../../features';
import { checkInterfaceKeywords } from '../interface/interface-qualifiers';
import { checkDeclaredName, declareSymbol } from '../names';
import * as at from '../qualifiers/places';
import type { Written } from '../qualifiers/written';
import { readQualifiers, storageKeyword } from '../qualifiers/written-qualifiers';
import { overrideDefaults } from '../stage/default-layouts';
import { applyArraySizes } from '../types/array-types';
import { noteUnsized } from '../types/implicit-sizes';
import { limitType } from '../types/type-summary';
import { checkDimensions } from '../variables';
import { type BlockMode, checkBlockMembers } from './block-members';

interface Kind {
  readonly place: at.Place;
  readonly availability: Availability;
}

const KINDS: Record<Exclude<BlockMode, ast.PayloadKeyword>, Kind> = {
  in: { place: at.IN_BLOCK, availability: feature.INTERFACE_BLOCKS },
  out: { place: at.OUT_BLOCK, availability: feature.INTERFACE_BLOCKS },
  uniform: { place: at.UNIFORM_BLOCK, availability: feature.UNIFORM_BLOCKS },
  buffer: { place: at.BUFFER_BLOCK, availability: BUFFER_BLOCKS },
  shared: { place: at.SHARED_BLOCK, availability: SHARED_BLOCKS },
};

function kindOf(mode: BlockMode): Kind {
  return isPayload(mode) ? { place: at.PAYLOAD_BLOCK, availability: always } : KINDS[mode];
}

export function checkBlock(cx: Context, node: ast.InterfaceBlock): void {
  const mode = storageKeyword(cx, node.qualifiers);
  const { name, instance } = node;
  if (
    mode !== 'in' &&
    mode !== 'out' &&
    mode !== 'uniform' &&
    mode !== 'buffer' &&
    mode !== 'shared' &&
    !isPayload(mode)
  ) {
    error(cx, 'invalid-block', "a block must be 'in', 'out', 'uniform' or 'buffer'", name);
    return;
  }
  checkPlacement(cx, node, mode);
  const written = readQualifiers(cx, node.qualifiers, kindOf(mode).place);
  const qualifiers = blockQualifiers(cx, mode, written);
  // Before the members, which can refer to their own block.
  const reference = written.layout.has('buffer_reference') && cx.families.references?.declareReference(cx, name);
  let fields = checkBlockMembers(cx, node, mode, qualifiers);
  if (mode === 'out') fields = cx.families.explicitLayouts?.assignFeedbackOffsets(cx, fields, qualifiers) ?? fields;
  const block = structOf(name.name, fields, name.pos, true);
  limitType(cx, block, name);
  if (reference) cx.families.references?.defineReference(cx, reference, block, qualifiers, written);

  const type = instance ? applyArraySizes(cx, block, instance.arraySizes, instance) : block;
  const variable = createVariable(instance?.name ?? '', type, mode, 'none', (instance ?? name).pos);
  variable.qualifiers = qualifiers;
  const offset = written.layout.get('xfb_offset');
  if (offset) cx.families.explicitLayouts?.checkFeedbackOffset(cx, type, offset);
  const isNew = declareBlockName(cx, mode, name, !reference);
  if (reference && !instance) {
    cx.families.explicitLayouts?.checkMemberOffsets(cx, block, qualifiers);
    for (const { name: member, pos } of fields) checkDeclaredName(cx, member, { pos, end: pos + member.length });
    return;
  }
  if (/^gl_(Mesh)?Per/.test(name.name) && (mode === 'in' || mode === 'out')) {
    // In a language with no such blocks, that one error says it all.
    if (isNew && allows(cx, feature.INTERFACE_BLOCKS))
      cx.families.varyingBlocks?.redeclareBuiltinBlock(cx, node, variable, block, mode);
    return;
  }
  checkInstance(cx, node, variable, written);
  if (mode === 'uniform' || mode === 'buffer' || mode === 'shared')
    cx.families.explicitLayouts?.checkMemberOffsets(cx, block, qualifiers);
  else if (isPayload(mode)) cx.families.payloads?.checkPayload(cx, variable, mode, written, instance ?? name);
  else if (!written.layoutFailed)
    cx.families.varyingBlocks?.checkMemberLocations(
      cx,
      fields,
      qualifiers,
      exchangedType(cx.language.stage, variable).kind === 'array',
      name,
    );
  declareNames(cx, node, variable, block);
  noteUnsized(cx, variable);
  cx.globals.push(variable);
}

function checkPlacement(cx: Context, { name, instance }: ast.InterfaceBlock, mode: BlockMode): void {
  const { stage } = cx.language;
  const { place, availability } = kindOf(mode);
  if (cx.scope.depth > 0) error(cx, 'misplaced-declaration', 'a block must be declared at global scope', name);
  else if ((stage === 'vertex' && mode === 'in') || (stage === 'fragment' && mode === 'out'))
    error(cx, 'invalid-block', `the ${mode}puts of a ${stage} shader cannot be in a block`, name);
  else if (requireFeature(cx, availability, at.describePlace(place), name) && instance)
    requireFeature(cx, feature.BLOCK_INSTANCE_NAMES, 'the instance name of a block', instance);
}

function blockQualifiers(cx: Context, mode: BlockMode, written: Written): Qualifiers {
  const { qualifiers, layout } = written;
  if (isPayload(mode)) return qualifiers;
  if (mode === 'in' || mode === 'out') {
    checkInterfaceKeywords(cx, mode, written);
    return mode === 'out'
      ? (cx.families.explicitLayouts?.resolveFeedback(cx, qualifiers, written) ?? qualifiers)
      : qualifiers;
  }
  const defaults = cx.families.laterVersions?.defaultsOfBlock(cx, mode, written) ?? cx.declarations.defaults[mode];
  return { ...qualifiers, ...overrideDefaults(defaults, layout) };
}

function checkInstance(cx: Context, node: ast.InterfaceBlock, variable: Variable, written: Written): void {
  const span = node.instance ?? node.name;
  if (node.instance?.initializer)
    error(cx, 'invalid-initializer', 'a block cannot have an initializer', node.instance.initializer);
  checkDimensions(cx, variable, span);
  if (variable.type.kind !== 'error') cx.families.laterVersions?.checkLaterInstance(cx, variable, written, span);
}

/** A block's name is taken at global scope, but a block of another interface can have it too. */
function declareBlockName(cx: Context, mode: BlockMode, name: ast.Identifier, takesName: boolean): boolean {
  const earlier = cx.declarations.blockNames.get(`${mode} ${name.name}`);
  if (earlier !== undefined) {
    error(
      cx,
      'redefinition',
      `there is already ${at.describePlace(kindOf(mode).place)} named '${name.name}'`,
      name,
      'first declared here',
      earlier,
    );
    return false;
  }
  cx.declarations.blockNames.set(`${mode} ${name.name}`, name.pos);
  if (takesName && cx.scope.findHere(name.name)?.kind !== 'block')
    declareSymbol(cx, name.name, { kind: 'block', pos: name.pos }, name);
  return true;
}

function declareNames(
  cx: Context,
  { name, instance }: ast.InterfaceBlock,
  variable: Variable,
  block: StructType,
): void {
  checkDeclaredName(cx, name.name, name);
  if (instance) {
    checkDeclaredName(cx, instance.name, instance);
    declareSymbol(cx, instance.name, { kind: 'variable', variable, pos: instance.pos }, instance);
  }
  block.fields.forEach(({ name: member, pos }, field) => {
    const span = { pos, end: pos + member.length };
    checkDeclaredName(cx, member, span);
    if (!instance) declareSymbol(cx, member, { kind: 'member', variable, field, pos }, span);
  });
}
