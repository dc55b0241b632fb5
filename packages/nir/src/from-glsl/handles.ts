/** Calls that take bindless handles. An image's format and memory qualifiers belong to its variable, so that is kept. */

import { type BuiltinCall, handleTarget, isHandle, NO_QUALIFIERS, type Variable, withoutArrays } from '@tepui/glsl-ir';
import type { Value } from '../ir/nir';
import { loaded, translateAccess } from './access';
import type { Translation } from './context';

/** Whether a parameter is passed in a variable of its own, whatever its direction. */
export function isQualifiedHandle({
  type,
  qualifiers = NO_QUALIFIERS,
}: Pick<Variable, 'type'> & Partial<Variable>): boolean {
  return qualifiers !== NO_QUALIFIERS && isHandle(withoutArrays(type));
}

/** If the call's sampler or image is a handle, gives that operand, and the signature that makes the call an intrinsic. */
export function translateHandle(cx: Translation, call: BuiltinCall): [Value, BuiltinCall] | undefined {
  const [first] = call.args;
  if (first?.kind !== 'construct' || handleTarget(first.args[0].type) !== first.type) return undefined;
  const { signature } = call;
  const access = translateAccess(cx, first.args[0]);
  const writes = signature.intrinsic?.effect === 'write' || (signature.imageAccess ?? 'read') !== 'read';
  const intrinsic = { effect: writes ? 'write' : 'read', convergent: signature.texture !== null } as const;
  return [
    first.type.kind === 'image' ? access : loaded(cx, access),
    { ...call, signature: { ...signature, intrinsic } },
  ];
}
