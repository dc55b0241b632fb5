import { createConstant, INT } from '@tepui/glsl-ir';
import type { Availability } from '@tepui/glsl-parser';
import { builtinVariable, type VariableTable } from '../variables/variable-row';

/** A `const int` whose value no device changes. The name has no `gl_`. */
export function declareConstant({ add }: VariableTable, name: string, value: number, availability: Availability): void {
  const plain = builtinVariable(`gl_${name}`, 'global', INT, availability);
  add(name, {
    availability,
    create(language, limits) {
      const variable = plain.create(language, limits);
      variable.isConst = true;
      variable.initializer = createConstant(INT, [value], variable.precision);
      return variable;
    },
  });
}
