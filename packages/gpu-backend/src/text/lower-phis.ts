/**
 * Leaves SSA form. Each jump stores its operands and each phi is captured by a load as soon as control arrives, which is
 * right whichever phis share a variable, swaps and lost copies included. Then, knowing what each variable holds, stores
 * that change nothing are left out and uses read the variable, so that most captures have no use left.
 */

import { BOOL } from '@tepui/glsl-ir';
import {
  type Block,
  Builder,
  type Control,
  createConst,
  type If,
  isControl,
  jumpOf,
  type Loop,
  type NirFunction,
  type NirVariable,
  type Phi,
  sameValue,
  type Value,
} from '@tepui/nir';
import { type Span, type Web, Webs } from './phi-webs';

function isHeld({ holds }: Web, value: Value): boolean {
  return holds !== null && sameValue(holds, value);
}

class PhiLowering {
  readonly variables = new Set<NirVariable>();
  private readonly builder: Builder;
  /** What each change to `holds` replaced. */
  private readonly log: { web: Web; held: Value | null }[] = [];
  private time = 0;
  private broken: Control | null = null;
  private loop: Loop | null = null;

  constructor(
    fn: NirFunction,
    private readonly webs: Webs,
  ) {
    this.builder = new Builder(fn);
  }

  lowerBlock(block: Block, parent: Control | null, out: Block = []): Block {
    const { builder } = this;
    const { end } = this.webs.spanOf(block);
    const isStep = parent?.op === 'loop' && block === parent.data.step;
    const isElse = parent?.op === 'if' && block === parent.data.whenFalse;
    for (const instruction of block) {
      this.time++;
      builder.block = out;
      builder.pos = instruction.pos;
      if (isControl(instruction)) this.lowerConstruct(instruction, isElse);
      else if (instruction.info.effect === 'jump') this.lowerJump(instruction, parent);
      else {
        this.readOperands(instruction);
        out.push(instruction);
        const web = isStep ? null : this.webs.memberOf(instruction)?.web;
        if (web && !this.isNeeded(web, this.time + 1, end)) this.store(web, instruction, instruction);
      }
    }
    return out;
  }

  private variableOf(web: Web): NirVariable {
    if (!web.variable) {
      web.variable = this.builder.local(web.name, web.first.type, web.first.precision);
      this.variables.add(web.variable);
    }
    return web.variable;
  }

  private hold(web: Web, value: Value | null): void {
    if (web.holds === value) return;
    this.log.push({ web, held: web.holds });
    web.holds = value;
  }

  /** Goes back to an earlier state, and adds to `changed` what differed from it. */
  private undo(length: number, changed?: Web[]): void {
    for (const { web, held } of this.log.splice(length).reverse()) {
      web.holds = held;
      changed?.push(web);
    }
  }

  private forget({ from, to }: Span): void {
    for (let i = from; i < to; i++) {
      const { web } = this.webs.definitions[i];
      if (web) this.hold(web, null);
    }
  }

  /** Whether what the variable holds has a use between these times. */
  private isNeeded(web: Web, from: number, to: number): boolean {
    const member = web.holds && this.webs.memberOf(web.holds);
    if (!member || member.web !== web) return false;
    const { uses } = member;
    while (member.nextUse < uses.length && uses[member.nextUse] < from) member.nextUse++;
    return member.nextUse < uses.length && uses[member.nextUse] <= to;
  }

  private read(value: Value): Value {
    const member = this.webs.memberOf(value);
    if (!member?.web) return value;
    return member.web.holds === value
      ? this.builder.load(this.variableOf(member.web).place)
      : (member.capture ?? value);
  }

  private readOperands({ args }: Value): void {
    for (let i = 0; i < args.length; i++) args[i] = this.read(args[i]);
  }

  private store(web: Web, value: Value, operand: Value): void {
    this.builder.store(this.variableOf(web).place, operand);
    this.hold(web, value);
  }

  /** Control arrives with these phis in their variables. */
  private arrive(phis: readonly Phi[]): void {
    for (const phi of phis) this.hold(this.webs.webOf(phi), phi);
    this.capture(phis);
  }

  private capture(phis: readonly Phi[]): void {
    for (const phi of phis) {
      const member = this.webs.memberOf(phi);
      if (member?.web?.holds !== phi) continue;
      member.capture = this.read(phi);
      member.capture.name = phi.name;
    }
  }

  /** A parallel copy: all reads come before all writes. Plain copies go first, since they read what the rest replace. */
  private pass(phis: readonly Phi[], values: readonly Value[]): void {
    const copies: { web: Web; value: Value; operand: Value }[] = [];
    for (const [index, phi] of phis.entries()) {
      const web = this.webs.webOf(phi);
      const value = values[index];
      if (!isHeld(web, value)) copies.push({ web, value, operand: this.read(value) });
    }
    const rank = ({ value }: { value: Value }): number => (value.op === 'phi' || value.op === 'const' ? 0 : 1);
    for (const { web, value, operand } of copies.sort((a, b) => rank(a) - rank(b))) this.store(web, value, operand);
  }

  private lowerJump(jump: Value, parent: Control | null): void {
    const { builder, broken, loop } = this;
    if (jump.op === 'while' && parent) {
      const { results } = parent.data;
      const values = jump.args.slice(1);
      jump.args = [this.read(jump.args[0])];
      if (!results.every((phi, i) => isHeld(this.webs.webOf(phi), values[i]))) {
        const { length } = this.log;
        const leave = builder.nested('break', () => void this.pass(results, values));
        this.undo(length);
        builder.ifBlocks(
          jump.args[0],
          builder.nested('yield', () => undefined),
          leave,
          [],
        );
        jump.args = [createConst(BOOL, [1])];
      }
    } else if (jump.op === 'return') this.readOperands(jump);
    else if (jump.args.length > 0) {
      const target =
        jump.op === 'yield' ? parent?.data.results : jump.op === 'break' ? broken?.data.results : undefined;
      this.pass(target ?? (jump.op === 'continue' ? loop?.data.stepParams : loop?.data.params) ?? [], jump.args);
      jump.args = [];
    }
    builder.block.push(jump);
  }

  private lowerConstruct(control: Control, isElse: boolean): void {
    const { builder, broken, loop } = this;
    const out = builder.block;
    if (control.op === 'if') this.lowerIf(control, isElse);
    else {
      this.broken = control;
      if (control.op === 'loop') this.lowerLoop(control);
      else {
        this.readOperands(control);
        const { length } = this.log;
        for (const item of control.data.cases) {
          item.body = this.lowerBlock(item.body, control);
          this.undo(length);
        }
      }
      this.forget(this.webs.spanOf(control));
      this.broken = broken;
      this.loop = loop;
    }
    builder.block = out;
    out.push(control);
    this.arrive(control.data.results);
  }

  private lowerIf(branch: If, isElse: boolean): void {
    const { data } = branch;
    const idle = [data.whenFalse, data.whenTrue].find((arm) => arm.length === 1 && arm[0].op === 'yield');
    // `x = 0; if (c) x = f();` saves an `else`, but would split an `else if`.
    if (idle && !isElse) {
      for (const [index, phi] of data.results.entries())
        if (!this.isNeeded(this.webs.webOf(phi), this.time, Infinity)) this.pass([phi], [idle[0].args[index]]);
    }
    this.readOperands(branch);
    const { length } = this.log;
    const changed: Web[] = [];
    for (const key of ['whenTrue', 'whenFalse'] as const) {
      data[key] = this.lowerBlock(data[key], branch);
      this.undo(length, jumpOf(data[key]).op === 'yield' ? changed : undefined);
    }
    for (const web of changed) this.hold(web, null);
  }

  private lowerLoop(loop: Loop): void {
    const { builder, webs } = this;
    const { data } = loop;
    const { params, stepParams, results, test, body, step } = data;
    this.loop = loop;
    const exit = jumpOf(test).args;
    for (const [index, phi] of results.entries())
      if (this.webs.webOf(phi).isolated) this.pass([phi], [exit[index + 1]]);
    this.pass(params, loop.args);
    loop.args = [];
    this.forget(webs.spanOf(loop));

    builder.block = [];
    this.arrive(params);
    data.test = this.lowerBlock(test, loop, builder.block);
    const { length } = this.log;
    builder.block = [];
    // Captured again, so that a copy which only the body needs does not stand in the test.
    this.capture(params);
    data.body = this.lowerBlock(body, loop, builder.block);
    this.undo(length);
    this.forget(webs.spanOf(body));
    builder.block = [];
    this.arrive(stepParams);
    data.step = this.lowerBlock(step, loop, builder.block);
    this.undo(length);
  }
}

/** Returns the new variables, none of which is read before it is written. The function is no longer valid NIR. */
export function lowerPhis(fn: NirFunction, keepNames: boolean): Set<NirVariable> {
  const lowering = new PhiLowering(fn, new Webs(fn.body, keepNames));
  fn.body = lowering.lowerBlock(fn.body, null);
  return lowering.variables;
}
