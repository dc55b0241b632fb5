import { childType } from '@tepui/glsl-ir';
import type { Block, NirFunction, NirShader, NirVariable, Value } from '../ir/nir';
import { mainOf } from '../ir/query';
import { evaluateInstruction } from '../passes/simplify/fold-constants';

export interface Outcome {
  discarded: boolean;
  /** By name, flattened. */
  outputs: Record<string, number[]>;
}

/** A value is its scalars, and a place is a window on its variable's. */
type Cell = Float64Array;
type Exit = { op: Value['op']; args: Cell[] };

class Discarded extends Error {}

class Machine {
  private readonly cells = new Map<Value, Cell>();

  constructor(private fuel: number) {}

  get(value: Value): Cell {
    const cell = value.op === 'const' ? Float64Array.from(value.data) : this.cells.get(value);
    if (!cell) throw new Error(`'${value.op}' has no value yet`);
    return cell;
  }

  declare(variable: NirVariable, values: readonly number[] = variable.initializer?.data ?? []): void {
    const cell = new Float64Array(variable.type.components);
    cell.set(variable.derivation ? this.block(variable.derivation).args[0] : values.slice(0, cell.length));
    this.cells.set(variable.place, cell);
  }

  call(fn: NirFunction, args: Cell[]): Cell {
    this.bind(fn.params, args);
    for (const local of fn.locals) this.declare(local);
    return this.block(fn.body).args[0];
  }

  private bind(targets: readonly Value[], cells: Cell[]): void {
    for (const [i, target] of targets.entries()) this.cells.set(target, cells[i]);
  }

  private block(block: Block): Exit {
    for (const instruction of block) {
      if (this.fuel-- < 0) throw new Error('the shader ran for too long');
      const args = instruction.args.map((arg) => this.get(arg));
      if (instruction.op === 'discard') throw new Discarded();
      if (instruction.op === 'unreachable') throw new Error('control reached an unreachable jump');
      if (instruction.info.effect === 'jump') return { op: instruction.op, args };
      const exit = this.run(instruction, args);
      if (exit) return exit;
    }
    throw new Error('a block has no jump');
  }

  /** Gives the jump that leaves the enclosing block, if there is one. */
  private run(instruction: Value, args: Cell[]): Exit | undefined {
    let exit: Exit;
    if (instruction.op === 'if') {
      exit = this.block(args[0][0] ? instruction.data.whenTrue : instruction.data.whenFalse);
      if (exit.op !== 'yield') return exit;
    } else if (instruction.op === 'switch') {
      const { cases } = instruction.data;
      const chosen = cases.find((item) => item.labels.includes(args[0][0])) ?? cases.find((item) => item.isDefault);
      exit = this.block(chosen?.body ?? []);
      if (exit.op !== 'break') return exit;
    } else if (instruction.op === 'loop') {
      const { params, test, body, stepParams, step } = instruction.data;
      for (let next = args; ; next = this.block(step).args) {
        this.bind(params, next);
        const [condition, ...results] = this.block(test).args;
        exit = condition[0] ? this.block(body) : { op: 'break', args: results };
        if (exit.op !== 'continue') break;
        this.bind(stepParams, exit.args);
      }
      if (exit.op !== 'break') return exit;
    } else {
      this.cells.set(instruction, this.compute(instruction, args));
      return undefined;
    }
    this.bind(instruction.data.results, exit.args);
    return undefined;
  }

  private compute(instruction: Value, args: Cell[]): Cell {
    const size = instruction.type.components;
    const parent = instruction.args[0]?.type;
    switch (instruction.op) {
      case 'field': {
        let offset = 0;
        for (let i = 0; i < instruction.data && parent.kind === 'struct'; i++)
          offset += childType(parent, i).components;
        return args[0].subarray(offset, offset + size);
      }
      case 'element': {
        const index = Math.max(0, Math.min(args[1][0], args[0].length / size - 1));
        return args[0].subarray(index * size, (index + 1) * size);
      }
      case 'load':
        return args[0].slice();
      case 'store':
        for (const [i, scalar] of args[1].entries()) args[0][instruction.data?.[i] ?? i] = scalar;
        return args[1];
      case 'call':
        return this.call(instruction.data, args);
      case 'modf':
        args[1].set(args[0].map(Math.trunc));
        return args[0].map((scalar) => scalar - Math.trunc(scalar));
      default: {
        const values = evaluateInstruction(
          instruction,
          args.map((cell, i) => ({ type: instruction.args[i].type, values: [...cell] })),
        );
        if (!values) throw new Error(`cannot interpret '${instruction.op}'`);
        return Float64Array.from(values);
      }
    }
  }
}

/** Runs one invocation on the CPU. `inputs` gives inputs and uniforms by name, flattened; the rest start as NIR says. */
export function interpret(
  shader: NirShader,
  inputs: Record<string, readonly number[]> = {},
  fuel = 1_000_000,
): Outcome {
  const machine = new Machine(fuel);
  for (const variable of shader.globals) {
    const isGiven = variable.mode !== 'global' && variable.mode !== 'out' && Object.hasOwn(inputs, variable.name);
    machine.declare(variable, isGiven ? inputs[variable.name] : undefined);
  }
  try {
    machine.call(mainOf(shader), []);
  } catch (error) {
    if (error instanceof Discarded) return { discarded: true, outputs: {} };
    throw error;
  }
  const outputs = shader.globals.filter((variable) => variable.mode === 'out');
  return {
    discarded: false,
    outputs: Object.fromEntries(outputs.map((output) => [output.name, [...machine.get(output.place)]])),
  };
}
