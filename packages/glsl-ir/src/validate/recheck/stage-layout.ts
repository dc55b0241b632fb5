import { applyFunctionAttributes } from '../../check/attributes';
import { checkDefaultLayout } from '../../check/declarations/stage/default-layouts';
import { checkPragma } from '../../check/declarations/stage/pragmas';
import { checkTermination } from '../../check/statements/jump';
import { STAGE_ATTRIBUTES, stageAttributesOf } from '../../ir/attributes';
import { createFunction } from '../../ir/create';
import { layoutDeclarations } from '../../ir/layout-settings';
import { VOID } from '../../types/builtin-types';
import { invalid } from '../invalid-ir';
import { requireKeyword, type Session } from './session';
import * as syntax from './syntax';

export function recheckLayout({ cx, layout }: Session): void {
  if (Object.keys(layout).length === 0) return;
  for (const { storage, settings } of layoutDeclarations(layout, cx.language)) {
    const qualifiers = [syntax.layout(settings), ...(storage ? [syntax.keyword(storage)] : [])];
    checkDefaultLayout(cx, syntax.qualifiersAlone(qualifiers));
  }
  cx.declarations.defaults.xfbBuffer = 0;
  const pragma = (text: string): void => checkPragma(cx, { kind: 'pragma', tokens: [text], ...syntax.NOWHERE });
  if (layout.vulkanMemoryModel) pragma('use_vulkan_memory_model');
  if (layout.invariantAll) pragma('STDGL invariant ( all )');
  if (layout.terminatesInvocation) {
    requireKeyword(cx, 'terminateInvocation');
    checkTermination(cx, syntax.NOWHERE);
  }
  const attributes = stageAttributesOf(layout).map((key) => syntax.attribute(STAGE_ATTRIBUTES[key].name));
  applyFunctionAttributes(cx, createFunction('main', VOID, []), attributes);
}

/** For the parts that the checker passes over where they mean nothing, and those that come with a built-in. */
export function expectLayout({ cx, layout }: Session): void {
  for (const key of ['originUpperLeft', 'pixelCenterInteger', 'depth', 'vulkanMemoryModel'] as const)
    if (layout[key] && layout[key] !== cx.layout[key]) invalid(`the stage cannot have the layout '${key}'`);
}
