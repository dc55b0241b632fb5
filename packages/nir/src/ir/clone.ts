import { copyNode, copyVariable, NO_ARGS } from './create';
import type { Block, NirFunction, NirShader, NirVariable, Phi, Value } from './nir';

/** Copies code. What has not been mapped to anything, such as a value from outside, stands for itself in the copy. */
export class Cloner {
  readonly values = new Map<Value, Value>();

  constructor(private readonly functions?: ReadonlyMap<NirFunction, NirFunction>) {}

  operand(value: Value): Value {
    return value.op === 'const' ? value : (this.values.get(value) ?? value);
  }

  operands(values: Value[]): Value[] {
    if (values.length === 0) return NO_ARGS;
    const copies = values.slice();
    for (let i = 0; i < copies.length; i++) copies[i] = this.operand(copies[i]);
    return copies;
  }

  variable(variable: NirVariable): NirVariable {
    const copy = copyVariable(variable);
    this.values.set(variable.place, copy.place);
    return copy;
  }

  /** Copies a value that has no blocks, or all of a construct. */
  instruction<T extends Value>(original: T): T {
    const copy: Value = copyNode(original, this.operands(original.args));
    if (copy.op === 'if') {
      const { whenTrue, whenFalse, results } = copy.data;
      copy.data = { whenTrue: this.block(whenTrue), whenFalse: this.block(whenFalse), results: this.phis(results) };
    } else if (copy.op === 'loop') {
      const { data } = copy;
      const [params, stepParams, results] = [
        this.phis(data.params),
        this.phis(data.stepParams),
        this.phis(data.results),
      ];
      copy.data = {
        params,
        test: this.block(data.test),
        body: this.block(data.body),
        stepParams,
        step: this.block(data.step),
        results,
      };
    } else if (copy.op === 'switch') {
      const cases = copy.data.cases.map(({ labels, isDefault, body }) => ({
        labels,
        isDefault,
        body: this.block(body),
      }));
      copy.data = { cases, results: this.phis(copy.data.results) };
    } else if (copy.op === 'call') {
      copy.data = this.functions?.get(copy.data) ?? copy.data;
    }
    if (original.type.kind !== 'void') this.values.set(original, copy);
    // It was widened above only so that its opcode could narrow it.
    return copy as T;
  }

  block(block: Block): Block {
    return block.map((instruction) => this.instruction(instruction));
  }

  function(fn: NirFunction): NirFunction {
    const params = fn.params.map((param) =>
      param.op === 'param' ? this.instruction(param) : this.variable(param.data).place,
    );
    const locals = fn.locals.map((local) => this.variable(local));
    return { ...fn, params, locals, body: this.block(fn.body) };
  }

  private phis(phis: Phi[]): Phi[] {
    return phis.map((phi) => this.instruction(phi));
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
  for (const fn of shader.functions) functions.set(fn, cloner.function(fn));
  return {
    ...shader,
    layout: { ...shader.layout },
    globals,
    functions: [...functions.values()],
    info: structuredClone(shader.info),
  };
}
