/**
 * Takes the whole workgroup to each barrier, whichever way its invocations branch. One that would jump past a barrier
 * is parked instead: it notes the label where it will go on, and until then does nothing but wait with the others.
 * A loop goes round for as long as any invocation is in it.
 */

import { getOrMake } from '@tepui/base';
import { INT } from '@tepui/glsl-ir';
import {
  type Block,
  Builder,
  blocksOf,
  type Control,
  createPhi,
  filledConst,
  forEachInstruction,
  type If,
  isControl,
  isPlace,
  jumpOf,
  type Loop,
  type NirFunction,
  type Opcode,
  type Phi,
  type Switch,
  someInstruction,
  type Value,
} from '@tepui/nir';
import type { Uniformity } from './uniformity';

const RUNNING = 0;
const FINISHED = 1;

/** Where a jump leads, and the phis that take its operands. */
interface Label {
  readonly number: number;
  readonly phis: readonly Phi[];
}

type Labels = Partial<Record<Opcode, Label>>;

const hasBarrier = (value: Value): boolean => someInstruction([value], ({ op }) => op === 'barrier');

/** Whether a jump of one of these kinds leaves the instruction. */
function isLeftBy(value: Value, jumps: readonly Opcode[]): boolean {
  if (!isControl(value)) return jumps.includes(value.op);
  const passing = jumps.filter(
    (op) => op === 'return' || value.op === 'if' || (op === 'continue' && value.op === 'switch'),
  );
  return blocksOf(value).some((block) => block.some((inner) => isLeftBy(inner, passing)));
}

class Stepper {
  readonly b: Builder;
  /** Holds the number of the label at which the invocation is parked. */
  private readonly parkedAt: Value;
  /** The labels at which any may be parked here. */
  private parked = new Set<number>();
  /** Whether the code being built is in a branch that only some invocations take. */
  private isApart = false;
  private lastLabel = FINISHED;
  private readonly standIns = new Map<Value, Value>();
  private readonly locals = new Map<Phi, Value>();

  constructor(
    main: NirFunction,
    private readonly inWgsl: Uniformity,
    private readonly inFact: Uniformity,
    private readonly vote: () => NirFunction,
  ) {
    this.b = new Builder(main, []);
    this.parkedAt = this.b.local('parkedAt', INT).place;
  }

  private get areTogether(): boolean {
    return this.parked.size === 0 && !this.isApart;
  }

  private label(phis: readonly Phi[] = []): Label {
    return { number: ++this.lastLabel, phis };
  }

  private current(values: readonly Value[]): Value[] {
    return values.map((value) => this.standIns.get(value) ?? value);
  }

  private isAt(label: number): Value {
    return this.b.op('eq', this.b.load(this.parkedAt), this.b.int(label));
  }

  private localOf(phi: Phi): Value {
    return getOrMake(this.locals, phi, () => this.b.local(phi.name, phi.type).place);
  }

  private assign(phis: readonly Phi[], values: readonly Value[]): void {
    for (const [i, value] of this.current(values).entries()) this.b.store(this.localOf(phis[i]), value);
  }

  private receive(phis: readonly Phi[]): void {
    for (const phi of phis) this.standIns.set(phi, this.b.load(this.localOf(phi)));
  }

  private park(label: number): void {
    this.b.store(this.parkedAt, this.b.int(label));
    this.parked.add(label);
  }

  private arrive({ number, phis }: Label): void {
    const { b } = this;
    if (this.parked.delete(number)) b.if(this.isAt(number), () => b.store(this.parkedAt, b.int(RUNNING)));
    this.receive(phis);
  }

  /** Builds code that starts with nobody parked. */
  private afresh(isApart: boolean, build: () => void): void {
    const outer = { parked: this.parked, isApart: this.isApart };
    this.parked = new Set();
    this.isApart ||= isApart;
    build();
    for (const label of outer.parked) this.parked.add(label);
    this.isApart = outer.isApart;
  }

  private ifRunning(build: () => void): void {
    if (this.parked.size === 0) build();
    else this.b.if(this.isAt(RUNNING), () => this.afresh(true, build));
  }

  /** Adds instructions that stay as they are. To a parked invocation, their results are zero. */
  private run(instructions: Block): void {
    const { b } = this;
    forEachInstruction(instructions, (instruction) => {
      instruction.args = this.current(instruction.args);
    });
    if (this.parked.size === 0 || instructions.every(({ info }) => info.effect === 'none')) {
      for (const instruction of instructions) b.block.push(instruction);
      return;
    }
    const made = instructions.flatMap((value): Value[] => (isControl(value) ? value.data.results : [value]));
    const isPath = (value: Value): boolean => isPlace(value) || value.type.hasOpaque;
    const values = made.filter((value) => value.type.kind !== 'void' && !isPath(value));
    const yielding = (args: Value[]): Block => b.nested('yield', () => void b.jump('yield', args));
    const results = values.map(({ type, precision, name }) => createPhi(type, precision, name));
    const zeros = values.map(({ type }) => filledConst(type, 0));
    b.ifBlocks(this.isAt(RUNNING), instructions.concat(yielding(values)), yielding(zeros), results);
    for (const [i, value] of values.entries()) this.standIns.set(value, results[i]);
    for (const path of made.filter(isPath)) this.standIns.set(path, b.copy(path, this.current(path.args)));
  }

  private mustChange(control: Control): boolean {
    if (isLeftBy(control, ['break', 'continue'])) return true;
    if (!this.areTogether) return hasBarrier(control) || isLeftBy(control, ['return']);
    return someInstruction([control], (branch) => this.inWgsl.decides(branch) && this.inWgsl.mayPart(branch));
  }

  /** All but its jump. */
  private instructions(block: Block, labels: Labels): void {
    let plain: Block = [];
    for (const instruction of block.slice(0, -1)) {
      if (instruction.op !== 'barrier' && !(isControl(instruction) && this.mustChange(instruction))) {
        plain.push(instruction);
        continue;
      }
      this.run(plain);
      plain = [];
      this.b.pos = instruction.pos;
      if (!isControl(instruction)) this.b.add(instruction);
      else this.control(instruction, labels);
    }
    this.run(plain);
  }

  /** `next` is the label that comes straight after it. */
  block(block: Block, labels: Labels, next: number): void {
    this.instructions(block, labels);
    const { op, args } = jumpOf(block);
    const label = op === 'return' ? { number: FINISHED, phis: [] } : labels[op];
    if (!label || (label.number === next && args.length === 0)) return;
    if (op === 'return' && this.areTogether) this.b.jump('return');
    else
      this.ifRunning(() => {
        this.assign(label.phis, args);
        if (label.number !== next) this.park(label.number);
      });
  }

  private control(control: Control, labels: Labels): void {
    const end = this.label(control.data.results);
    const build = (): void => {
      if (control.op === 'if') this.if(control, { ...labels, yield: end }, end);
      else if (control.op === 'loop') this.loop(control, end);
      else this.switch(control, { ...labels, break: end }, end);
    };
    if (hasBarrier(control)) build();
    else this.ifRunning(build);
    this.arrive(end);
  }

  private if(control: If, labels: Labels, end: Label): void {
    const { b } = this;
    const [condition] = this.current(control.args);
    const { whenTrue, whenFalse } = control.data;
    const isUniform = this.areTogether && this.inFact.decides(control) && !this.inFact.mayPart(control);
    if (isUniform || !hasBarrier(control)) {
      const arm = (block: Block) => (): void => this.afresh(!isUniform, () => this.block(block, labels, end.number));
      b.if(condition, arm(whenTrue), arm(whenFalse));
      return;
    }
    const otherwise = this.label();
    this.ifRunning(() => b.if(b.op('not', condition), () => this.park(otherwise.number)));
    this.block(whenTrue, labels, otherwise.number);
    this.arrive(otherwise);
    this.block(whenFalse, labels, end.number);
  }

  private switch({ args, data: { cases } }: Switch, labels: Labels, end: Label): void {
    const { b } = this;
    const starts = cases.map(() => this.label());
    const dispatch = (i: number): Block => b.nested('break', () => void this.park(starts[i].number));
    this.ifRunning(() =>
      b.switch(
        this.current(args)[0],
        cases.map((item, i) => ({ ...item, body: dispatch(i) })),
      ),
    );
    for (const [i, { body }] of cases.entries()) {
      this.arrive(starts[i]);
      this.block(body, labels, (starts[i + 1] ?? end).number);
    }
  }

  private loop(control: Loop, end: Label): void {
    const { b } = this;
    const { params, test, body, stepParams, step } = control.data;
    const exit = jumpOf(test);
    const returns = isLeftBy(control, ['return']);
    const isUniform =
      this.areTogether && !this.inFact.mayPart(exit) && !returns && !body.some((inner) => isLeftBy(inner, ['break']));
    const [round, stepping] = [this.label(params), this.label(stepParams)];
    const labels: Labels = { break: end, continue: stepping, repeat: round };
    this.assign(params, control.args);
    // A later round starts with those that an earlier one has parked.
    if (!isUniform) this.parked.add(end.number);
    if (returns) this.parked.add(FINISHED);
    const goesOn = (): Value => {
      this.receive(params);
      this.instructions(test, labels);
      const [condition, ...results] = this.current(exit.args);
      this.ifRunning(() => {
        this.assign(end.phis, results);
        if (!isUniform) b.if(b.op('not', condition), () => this.park(end.number));
      });
      if (isUniform) return condition;
      return hasBarrier(control) ? b.call(this.vote(), [this.isAt(RUNNING)]) : this.isAt(RUNNING);
    };
    b.loop(
      goesOn,
      () => {
        this.receive(params);
        this.block(body, labels, stepping.number);
      },
      () => {
        this.receive(params);
        this.arrive(stepping);
        this.block(step, labels, round.number);
      },
    );
  }
}

/**
 * `main` has all the barriers. `inWgsl` is what WGSL would find of it, and `inFact` what holds once invocations meet at
 * each loop's step.
 */
export function keepInStep(main: NirFunction, inWgsl: Uniformity, inFact: Uniformity, vote: () => NirFunction): void {
  const stepper = new Stepper(main, inWgsl, inFact, vote);
  main.body = stepper.b.nested('return', () => void stepper.block(main.body, {}, FINISHED));
}
