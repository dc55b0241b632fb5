/** Turns the calls of the trace hook into steps and problems. */
import { getOrMake, type Location, type Locator } from '@tepui/base';
import type { Type } from '@tepui/glsl-ir';
import { type Call, type Value as Instruction, isPlace, isReadOnly, jumpOf, rootVariable } from '@tepui/nir';
import type { TraceSite } from '../generate/context';
import { shapeOf } from '../generate/shapes';
import type { TraceHook } from '../runtime/machine';
import type { Shape } from '../runtime/manifest';
import { readValue, type Value } from '../runtime/values';
import { formatValue } from './format-value';
import type { NamedValue, Problem, Step } from './trace';
import { whyUndefined } from './undefined-results';

type Scalars = ArrayLike<number>;

/** A step, less what all have. */
type Detail = Step extends infer Each ? (Each extends Step ? Omit<Each, 'location' | 'depth'> : never) : never;

interface GrowingTrace {
  readonly steps: Step[];
  omittedSteps: number;
  readonly problems: Problem[];
}

function holds(scalars: Scalars, kind: 'nan' | 'infinity'): boolean {
  for (let i = 0; i < scalars.length; i++)
    if (kind === 'nan' ? Number.isNaN(scalars[i]) : Math.abs(scalars[i]) === Infinity) return true;
  return false;
}

export class Tracer {
  /** One for each invocation. */
  readonly traces: GrowingTrace[] = [];
  private trace: GrowingTrace = { steps: [], omittedSteps: 0, problems: [] };
  /** The functions that are running. */
  private stack: string[] = [];
  private readonly reported = new Set<Instruction>();
  private readonly inputsSeen = new Set<string>();
  private readonly indices = new Map<Instruction, number>();
  /** By the jump that ends a loop's test. */
  private readonly rounds = new Map<Instruction, { count: number; readonly loop: Instruction }>();
  private readonly shapes = new Map<Type, Shape>();
  private readonly locations = new Map<number, Location | undefined>();

  constructor(
    private readonly sites: readonly TraceSite[],
    private readonly locator: Locator,
    private readonly maxSteps: number,
  ) {}

  start(name: string): void {
    this.trace = { steps: [], omittedSteps: 0, problems: [] };
    this.traces.push(this.trace);
    this.stack = [name];
    this.reported.clear();
    this.inputsSeen.clear();
  }

  readonly hook: TraceHook = (index, operands, result, isFaulty) => {
    const site = this.sites[index];
    if (site.kind === 'start') this.start('main');
    else if (site.instruction.op === 'call' && !site.isBuiltinCall) {
      if (site.kind === 'before') this.enter(site.instruction, operands);
      else this.leave(site.instruction, operands);
    } else if (site.kind === 'before') this.before(site.instruction, operands);
    else {
      this.check(site.instruction, operands, result, isFaulty);
      this.after(site.instruction, operands, result);
    }
  };

  private locate({ pos }: Instruction): Location | undefined {
    return getOrMake(this.locations, pos, () => this.locator.locate(pos));
  }

  private valueOf(type: Type, scalars: Scalars): Value {
    return readValue(
      scalars,
      getOrMake(this.shapes, type, () => shapeOf(type)),
      0,
    );
  }

  private named(name: string, type: Type, scalars: Scalars): NamedValue {
    return { name, type: type.name, value: this.valueOf(type, scalars) };
  }

  private nameOf(place: Instruction): string {
    if (place.op === 'variable') return place.data.name;
    const [parent] = place.args;
    const outer = this.nameOf(parent);
    if (place.op !== 'field' || parent.type.kind !== 'struct') return `${outer}[${this.indices.get(place)}]`;
    return `${outer && `${outer}.`}${parent.type.fields[place.data].name}`;
  }

  private add(at: Instruction, detail: () => Detail): void {
    const { trace } = this;
    if (trace.steps.length >= this.maxSteps) trace.omittedSteps++;
    else trace.steps.push({ location: this.locate(at), depth: this.stack.length - 1, ...detail() });
  }

  private enter(call: Call, operands: readonly Scalars[]): void {
    const { name, params } = call.data;
    const parameters = (): NamedValue[] =>
      params.flatMap((param, i) => {
        if (param.type.hasOpaque || (param.op === 'variable' && param.data.direction === 'out')) return [];
        return this.named(param.op === 'variable' ? param.data.name : param.name, param.type, operands[i]);
      });
    this.add(call, () => ({ kind: 'call', function: name, parameters: parameters() }));
    this.stack.push(name);
  }

  private leave(call: Call, operands: readonly Scalars[]): void {
    this.stack.pop();
    this.showReferences(call, operands);
  }

  private showReferences(call: Call, operands: readonly Scalars[]): void {
    for (const [i, arg] of call.args.entries())
      if (isPlace(arg) && !arg.type.hasOpaque) this.assign(call, arg, operands[i]);
  }

  private assign(at: Instruction, place: Instruction, scalars: Scalars): void {
    const name = this.nameOf(place);
    if (name !== '') this.add(at, () => ({ kind: 'assign', ...this.named(name, place.type, scalars) }));
  }

  private before(instruction: Instruction, [first]: readonly Scalars[]): void {
    const value = (): Value => this.valueOf(instruction.args[0].type, first);
    switch (instruction.op) {
      case 'if':
      case 'switch':
        this.add(instruction, () => ({ kind: 'branch', value: value() }));
        break;
      case 'loop':
        this.rounds.set(jumpOf(instruction.data.test), { count: 0, loop: instruction });
        break;
      case 'while': {
        const rounds = this.rounds.get(instruction);
        if (!rounds || !first[0]) break;
        rounds.count++;
        this.add(rounds.loop, () => ({ kind: 'round', round: rounds.count }));
        break;
      }
      case 'return': {
        const name = this.stack[this.stack.length - 1];
        this.add(instruction, () => ({ kind: 'return', function: name, ...(first && { value: value() }) }));
        break;
      }
      case 'discard':
      case 'demote':
        this.add(instruction, () => ({ kind: 'discard' }));
        break;
    }
  }

  private after(instruction: Instruction, operands: readonly Scalars[], result: Scalars): void {
    const [place, value] = instruction.args;
    if (instruction.op === 'element') this.indices.set(instruction, operands[1][0]);
    else if (instruction.op === 'call') this.showReferences(instruction, operands);
    else if (instruction.op === 'store') {
      // A parameter that is written starts as a copy, which its call has shown.
      if (value.op !== 'param' || value.name !== this.nameOf(place)) this.assign(instruction, place, operands[0]);
    } else if (instruction.op === 'load' && isReadOnly(rootVariable(place)) && !rootVariable(place).isConst) {
      const name = this.nameOf(place);
      if (!this.inputsSeen.has(name))
        this.add(instruction, () => ({ kind: 'input', ...this.named(name, place.type, result) }));
      this.inputsSeen.add(name);
    }
  }

  /** Whether it is where a NaN or an infinity first appears. A constant may be one, and so may an input. */
  private makes(
    kind: 'nan' | 'infinity',
    instruction: Instruction,
    operands: readonly Scalars[],
    result: Scalars,
  ): boolean {
    const { op, args } = instruction;
    if (!holds(op === 'store' ? operands[0] : result, kind)) return false;
    if (op === 'load') return !['local', 'parameter', 'global', 'out', 'shared'].includes(rootVariable(args[0]).mode);
    const isPassedOn = (arg: Instruction, i: number): boolean =>
      arg.op !== 'const' && !isPlace(arg) && holds(operands[i], kind);
    // Another component of the vector may have held it before.
    const isOld = op === 'store' && instruction.data?.every((component) => Number.isFinite(operands[0][component]));
    return !isOld && !args.some(isPassedOn);
  }

  private describe(instruction: Instruction, shown: readonly string[]): { operation: string; text: string } {
    const { op, info, args, type } = instruction;
    if (op === 'load' || op === 'store') {
      const name = this.nameOf(args[0]);
      return { operation: name, text: op === 'load' ? `reading '${name}'` : `assigning ${shown[0]} to '${name}'` };
    }
    if (op === 'element') return { operation: '[]', text: `${this.nameOf(args[0]) || args[0].type.name}[${shown[0]}]` };
    if (info.operator) {
      const text = shown.length === 1 ? info.operator + shown[0] : shown.join(` ${info.operator} `);
      return { operation: info.operator, text };
    }
    const isFetch = op === 'texture' && instruction.data.action === 'fetch';
    const isConstructor = op === 'convert' || op === 'construct';
    const operation = op === 'call' ? instruction.data.name : isFetch ? 'texelFetch' : isConstructor ? type.name : op;
    return { operation, text: `${operation}(${shown.join(', ')})` };
  }

  private check(instruction: Instruction, operands: readonly Scalars[], result: Scalars, isFaulty: unknown): void {
    if (this.reported.has(instruction)) return;
    const { op, args, type } = instruction;
    const reason = whyUndefined(op === 'call' ? instruction.data.name : op, instruction, operands, isFaulty);
    const kind = reason
      ? 'undefined'
      : (['nan', 'infinity'] as const).find((each) => this.makes(each, instruction, operands, result));
    if (!kind) return;
    this.reported.add(instruction);
    const values = args.flatMap((arg, i) =>
      isPlace(arg) || arg.type.hasOpaque ? [] : [this.valueOf(arg.type, operands[i])],
    );
    const outcome =
      op === 'store'
        ? this.valueOf(args[0].type, operands[0])
        : result.length > 0
          ? this.valueOf(type, result)
          : undefined;
    const { operation, text } = this.describe(instruction, values.map(formatValue));
    const gave = outcome === undefined ? '' : ` gave ${formatValue(outcome)}`;
    const { trace } = this;
    trace.problems.push({
      kind,
      operation,
      operands: values,
      result: outcome,
      message: `${text}${gave}${reason ? `: GLSL leaves it undefined ${reason}` : ''}`,
      location: this.locate(instruction),
      step: trace.steps.length + trace.omittedSteps,
    });
  }
}
