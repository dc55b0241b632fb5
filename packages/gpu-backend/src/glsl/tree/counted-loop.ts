import { BOOL, INT } from '@tepui/glsl-ir';
import { createConst, createNirVariable, createNode, type Value } from '@tepui/nir';
import { loadOf } from '../../text/build-statements';
import type { Loop, Statement } from '../../text/statement';

/** `for (int i = 0; i < count; i++)`, which every version takes. */
export function countedLoop(count: number, fill: (index: Value, body: Statement[]) => void): Loop {
  const variable = createNirVariable('i', INT, 'local');
  const index = loadOf(variable);
  const int = (value: number): Value => createConst(INT, [value]);
  const body: Statement[] = [];
  fill(index, body);
  return {
    kind: 'loop',
    init: { kind: 'declare', variable, value: int(0), mutable: true, zeroed: false },
    condition: createNode('lt', BOOL, [index, int(count)], null),
    step: [
      { kind: 'assign', place: variable.place, components: null, value: createNode('add', INT, [index, int(1)], null) },
    ],
    body,
    continuing: false,
    pos: variable.pos,
  };
}
