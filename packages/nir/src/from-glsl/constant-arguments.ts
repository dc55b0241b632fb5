import { mapOperands } from '@tepui/base';
import {
  type BuiltinCall,
  createReference,
  createVariable,
  type Expression,
  hoistedName,
  isSpecializationExpression,
} from '@tepui/glsl-ir';
import { createNirVariable } from '../ir/create';
import type { Translation } from './context';

function deriveConstant(cx: Translation, name: string, value: Expression): Expression {
  const { type, precision, pos } = value;
  const source = createVariable(hoistedName(name, cx.shader.globals.length), type, 'spec-constant', precision, pos);
  const constant = createNirVariable(source.name, type, source.mode, precision, pos);
  constant.derivation = cx.builder.nested('return', () => cx.value(value));
  cx.shader.globals.push(constant);
  cx.variables.set(source, constant.place);
  return createReference(source, pos);
}

/**
 * An argument that must be constant, and is made from specialisation constants, becomes a derived constant. As code, the
 * optimiser could rewrite it or share it through a variable.
 */
export function withConstantArguments(cx: Translation, { args, signature }: BuiltinCall): readonly Expression[] {
  if (cx.shader.language.api !== 'vulkan') return args;
  return mapOperands(args, (arg, i) => {
    const { name, demand } = signature.parameters[i];
    const isComputed = demand === 'constant' && arg.kind !== 'constant' && arg.kind !== 'variable';
    return isComputed && isSpecializationExpression(arg) ? deriveConstant(cx, name, arg) : arg;
  });
}
