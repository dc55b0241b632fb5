import type { ast } from '@tepui/glsl-parser';
import type { Statement, Variable } from '../../ir/ir';
import type { Context } from '../context';
import { checkBlock } from './blocks/blocks';
import { checkRequalification } from './qualifiers/invariance';
import { storageKeyword } from './qualifiers/written-qualifiers';
import { checkDefaultLayout } from './stage/default-layouts';
import { checkPrecisionDeclaration } from './types/precision';
import { checkVariables } from './variables';

/** `out` takes the statements of a local declaration, and is null at global scope. Returns the last variable declared. */
export function checkDeclaration(
  cx: Context,
  node: Exclude<ast.Declaration, ast.FunctionDeclaration>,
  out: Statement[] | null,
): Variable | undefined {
  if (node.kind === 'variables') return checkVariables(cx, node, out);
  if (node.kind === 'precision') checkPrecisionDeclaration(cx, node);
  else if (node.kind === 'interface-block') checkBlock(cx, node);
  else if (node.names.length === 0) checkDefaultLayout(cx, node);
  else if (cx.families.references && storageKeyword(cx, node.qualifiers) === 'buffer')
    cx.families.references.checkForwardDeclaration(cx, node);
  else if (!cx.families.specialization?.checkAddedConstantId(cx, node)) checkRequalification(cx, node);
  return undefined;
}
