import { parse } from '@tepui/glsl-parser';
import { expect, test } from 'vitest';
import { builtinLibrary } from '../../../../builtins/src/testing/compile';
import { check } from '../check-shader';

const { ast } = parse('int i = 1;', { stage: 'vertex' });
const { initializer } = ast.items[0].declarators[0];

// The grammar has none of these, but one that extends it, or a tool that edits the tree, can make them.
test.each([
  ['a block needs at least one member', (block) => (block.members = [])],
  ['a member of a block needs a name', (block) => (block.members[0].declarators = [])],
  ['a member cannot have an initializer', (block) => Object.assign(block.members[0].declarators[0], { initializer })],
  ['a block cannot have an initializer', (block) => Object.assign(block.instance, { initializer })],
])('in an edited tree, %s', (message, edit) => {
  const parsed = parse('#version 450\nuniform B { int i; } b;', { stage: 'vertex' });
  edit(parsed.ast.items.at(-1));
  expect(check(parsed, { builtins: builtinLibrary }).diagnostics).toMatchObject([{ message }]);
});
