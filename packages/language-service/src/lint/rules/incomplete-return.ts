import { VOID } from '@tepui/glsl-ir';
import { exitsIn, GOES_ON } from '../flow/exits';
import { type Claim, noteAt, type Subject } from '../subject';
import { isInInactiveCode } from '../unseen-code';

export function* incompleteReturn(subject: Subject): Generator<Claim> {
  for (const { node, body, fn } of subject.definitions) {
    if (fn.returnType === VOID || !(exitsIn(subject)(body) & GOES_ON)) continue;
    if (isInInactiveCode(subject, 'return', body)) continue;
    yield {
      message: `'${fn.name}' can end without returning a '${fn.returnType.name}'`,
      at: node.name,
      notes: [noteAt(subject, "some path gets here with no 'return'", { pos: body.end - 1, end: body.end })],
    };
  }
}
