import type { ast } from '@tepui/glsl-parser';
import { CONTROL_FLOW_ATTRIBUTES } from '@tepui/glsl-parser/conditions';
import type { If, Loop, Switch } from '../../ir/ir';
import { type Context, requireFeature } from '../context';

/** A checked statement, with what the attributes before it ask for. */
export function withHints<Checked extends If | Loop | Switch>(
  cx: Context,
  attributes: readonly ast.Attribute[] | undefined,
  statement: Checked,
): Checked {
  if (!attributes || !requireFeature(cx, CONTROL_FLOW_ATTRIBUTES, 'an attribute', attributes[0])) return statement;
  const hints = cx.families.attributes?.readControlHints(
    cx,
    attributes,
    statement.kind === 'loop' ? 'loop' : 'selection',
  );
  return { hints, ...statement };
}
