import { sameType, type Type } from '@tepui/glsl-ir';
import type { Block, Control, Jump, NirFunction, NirShader, Value } from './nir';
import { globalsAndReferents, isControl, jumpOf } from './query';
import { isWellTyped } from './validate-types';

/** The jumps that may appear somewhere, each with the types that it must carry. */
type Exits = Partial<Record<Jump['op'], readonly Type[]>>;

const typesOf = (values: readonly Value[]): Type[] => values.map((value) => value.type);

function carries(values: readonly Value[], types: readonly Type[]): boolean {
  return values.length === types.length && values.every((value, i) => sameType(value.type, types[i]));
}

class Validator {
  readonly problems: string[] = [];
  private readonly visible = new Set<Value>();
  private readonly defined = new Set<Value>();
  private readonly callable = new Set<NirFunction>();
  private where = '';

  shader(shader: NirShader): void {
    for (const variable of globalsAndReferents(shader)) this.define(variable.place);
    for (const variable of shader.globals) {
      this.where = variable.name;
      if (variable.place.type !== variable.type) this.report(variable.place, 'has another type than its variable');
      if (variable.derivation) this.block(variable.derivation, [], { return: [variable.type] });
    }
    for (const fn of shader.functions) {
      this.where = fn.name;
      const scope = [...fn.params, ...fn.locals.map((local) => local.place)];
      this.block(fn.body, scope, {
        return: fn.returnType.kind === 'void' ? [] : [fn.returnType],
        discard: [],
        unreachable: [],
      });
      this.callable.add(fn);
    }
  }

  private report(value: Value, problem: string): void {
    const operands = value.args.map((arg) => `${arg.op} ${arg.type.name}`).join(', ');
    this.problems.push(`in '${this.where}': ${value.type.name} ${value.op}(${operands}) ${problem}`);
  }

  private define(value: Value): void {
    if (this.defined.has(value)) this.report(value, 'is defined twice');
    this.defined.add(value);
    this.visible.add(value);
  }

  private block(block: Block, scope: readonly Value[], exits: Exits): void {
    if (block.length === 0 || jumpOf(block).info.effect !== 'jump')
      this.problems.push(`in '${this.where}': a block does not end in a jump`);
    for (const value of scope) this.define(value);
    for (const instruction of block) {
      this.instruction(instruction, exits);
      if (instruction.info.effect === 'jump' && instruction !== jumpOf(block))
        this.report(instruction, 'is not at the end of its block');
    }
    for (const value of [...scope, ...block]) {
      this.visible.delete(value);
      if (isControl(value)) for (const phi of value.data.results) this.visible.delete(phi);
    }
  }

  private instruction(instruction: Value, exits: Exits): void {
    const { op, args } = instruction;
    for (const arg of args) {
      if (arg.replacement) this.report(instruction, `uses a replaced '${arg.op}'`);
      else if (arg.op === 'const' ? arg.data.length !== arg.type.components : !this.visible.has(arg)) {
        this.report(
          instruction,
          arg.op === 'const' ? 'uses a constant of the wrong size' : `uses a '${arg.op}' that is not in scope`,
        );
      }
    }
    if (op === 'const' || op === 'variable' || op === 'param' || op === 'phi')
      this.report(instruction, 'cannot stand in a block');
    // An instruction made from a malformed one cannot be judged.
    if (this.problems.length === 0 && !isWellTyped(instruction)) this.report(instruction, 'is badly typed');
    if (instruction.op === 'call' && !this.callable.has(instruction.data))
      this.report(instruction, 'calls a function that does not come earlier');
    if (instruction.info.effect === 'jump') {
      const expected = exits[op as Jump['op']];
      if (!expected) this.report(instruction, 'has nowhere to go');
      else if (!carries(op === 'while' ? args.slice(1) : args, expected))
        this.report(instruction, 'does not match its phis');
    }
    if (isControl(instruction))
      this.control(instruction, { ...exits, yield: undefined, while: undefined, repeat: undefined });
    this.define(instruction);
  }

  private control(control: Control, exits: Exits): void {
    const results = typesOf(control.data.results);
    if (control.op === 'if') {
      for (const arm of [control.data.whenTrue, control.data.whenFalse])
        this.block(arm, [], { ...exits, yield: results });
    } else if (control.op === 'switch') {
      for (const { body } of control.data.cases) this.block(body, [], { ...exits, break: results });
    } else {
      const { params, test, body, stepParams, step } = control.data;
      if (!carries(control.args, typesOf(params))) this.report(control, 'does not match its phis');
      for (const phi of params) this.define(phi);
      this.block(test, [], { while: results });
      this.block(body, [], { ...exits, break: results, continue: typesOf(stepParams) });
      this.block(step, stepParams, { repeat: typesOf(params) });
      for (const phi of params) this.visible.delete(phi);
    }
    for (const phi of control.data.results) this.define(phi);
  }
}

/** The ways in which a shader breaks NIR's contract; none if it is valid. */
export function validateShader(shader: NirShader): string[] {
  const validator = new Validator();
  validator.shader(shader);
  return validator.problems;
}
