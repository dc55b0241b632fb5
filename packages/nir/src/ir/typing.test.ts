import { coreBuiltins } from '@tepui/builtins';
import { expect, test } from 'vitest';
import { isBuiltinOpcode, OPCODES } from './opcodes';
import { resultType } from './typing';

test("each overload of each built-in opcode is given its signature's type", () => {
  const wrong = Object.keys(OPCODES)
    .filter(isBuiltinOpcode)
    .flatMap((op) =>
      coreBuiltins.overloads(op).filter(({ parameters, returnType }) => resultType(op, parameters) !== returnType),
    );
  expect(wrong.map(({ name }) => name)).toEqual([]);
});
