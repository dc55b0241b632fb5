import { mapOperands, present } from '@tepui/base';
import { copyNode, copyVariable, NO_ARGS } from './create';
import type { Control, NirFunction, NirShader, NirVariable, Value } from './nir';
import { isControl } from './query';
import { mapBlocks } from './rewrite';

/** Copies code. What has not been mapped to anything, such as a value from outside, stands for itself in the copy. */
export class Cloner {
  readonly values = new Map<Value, Value>();

  constructor(private readonly functions?: ReadonlyMap<NirFunction, NirFunction>) {}

  operand(value: Value): Value {
    return value.op === 'const' ? value : (this.values.get(value) ?? value);
  }

  operands(values: Value[]): Value[] {
    return values.length === 0 ? NO_ARGS : mapOperands(values, (value) => this.operand(value));
  }

  variable(variable: NirVariable): NirVariable {
    const copy = copyVariable(variable);
    this.values.set(variable.place, copy.place);
    return copy;
  }

  /** Copies a value that has no blocks, or all of a construct. */
  instruction<T extends Value>(original: T): T {
    const copy: Value = copyNode(original, this.operands(original.args));
    if (isControl(copy)) {
      this.copyParts(copy);
    } else if (copy.op === 'call') {
      copy.data = this.functions?.get(copy.data) ?? copy.data;
    }
    if (original.type.kind !== 'void') this.values.set(original, copy);
    // It was widened above only so that its opcode could narrow it.
    return copy as T;
  }

  /** Each is spelt out as the builder does it, so that a copy has the shape of its original. */
  private copyParts(control: Control): void {
    const { hints } = control.data;
    const results = this.block(control.data.results);
    if (control.op === 'if') {
      const { whenTrue, whenFalse } = control.data;
      control.data = { whenTrue, whenFalse, results, hints };
    } else if (control.op === 'loop') {
      const { params, test, body, stepParams, step } = control.data;
      control.data = {
        params: this.block(params),
        test,
        body,
        stepParams: this.block(stepParams),
        step,
        results,
        hints,
      };
    } else {
      const cases = control.data.cases.map(({ labels, isDefault, body }) => ({ labels, isDefault, body }));
      control.data = { cases, results, hints };
    }
    mapBlocks(control, (block) => this.block(block));
  }

  block<T extends Value>(block: T[]): T[] {
    // Not `map`, for the reason that `mapOperands` gives.
    const copy: T[] = [];
    for (const instruction of block) copy.push(this.instruction(instruction));
    return copy;
  }

  function(fn: NirFunction): NirFunction {
    const params = fn.params.map((param) =>
      param.op === 'param' ? this.instruction(param) : this.variable(param.data).place,
    );
    const locals = fn.locals.map((local) => this.variable(local));
    return { ...fn, params, locals, body: this.block(fn.body) };
  }
}

/** A copy with its own parameters and locals, which calls and uses the same functions and globals. */
export function cloneFunction(fn: NirFunction): NirFunction {
  return new Cloner().function(fn);
}

/** Passes mark constants too, so a copy that shared them would change the original. */
class ShaderCloner extends Cloner {
  override operand(value: Value): Value {
    return value.op === 'const' ? copyNode(value, NO_ARGS) : super.operand(value);
  }
}

export function cloneShader(shader: NirShader): NirShader {
  const functions = new Map<NirFunction, NirFunction>();
  const cloner = new ShaderCloner(functions);
  const globals = shader.globals.map((variable) => cloner.variable(variable));
  for (const variable of globals) {
    variable.derivation &&= cloner.block(variable.derivation);
    variable.initializer &&= copyNode(variable.initializer, NO_ARGS);
  }
  const referents = shader.referents?.map((variable) => cloner.variable(variable));
  for (const fn of shader.functions) functions.set(fn, cloner.function(fn));
  return {
    ...shader,
    layout: { ...shader.layout },
    globals,
    referents,
    functions: [...functions.values()],
    exports: shader.exports?.map((exported) => ({
      ...exported,
      function: present(functions.get(exported.function), 'an export is not among the functions'),
    })),
    info: structuredClone(shader.info),
  };
}
