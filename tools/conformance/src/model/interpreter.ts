/** Runs one invocation of a stage from its tree IR, before any back end or optimiser has seen it. */
import {
  type BuiltinCall,
  type Conditional,
  type Constant,
  type Expression,
  evaluateBuiltin,
  hasSideEffects,
  type IrFunction,
  isTexture,
  type Statement,
  type Type,
  type Variable,
} from '@tepui/glsl-ir';
import { times } from '../inputs/random';
import type { Texture } from '../job/job';
import { Arithmetic, Scalar, ULP, unknown } from './arithmetic';
import { FUNCTIONS } from './functions';
import { binary, construct, kindOf, type Operand, type Scalars, unary } from './operators';
import { lookUp } from './sampling';

/** Ends an invocation of which nothing more can be said. */
export class Stop {
  constructor(readonly reason: 'undecided' | 'endless') {}
}

/** An invocation that takes more steps is taken for endless, and never reaches a driver. */
const MAX_STEPS = 150_000;
/** Room for the operations of one expression among the numbers of sites. */
const SITES_PER_NODE = 64;

type Flow = 'next' | 'break' | 'continue' | 'return';

interface Place {
  readonly storage: Scalar[];
  readonly start: number;
  /** Of a swizzle, the offsets from `start`. */
  readonly picks?: readonly number[];
}

export interface Branch {
  readonly site: number;
  readonly condition: Scalar;
}

/** A sampler takes one scalar, which holds the number of its texture. */
export function sizeOf(type: Type): number {
  if (!type.hasOpaque) return type.components;
  if (type.kind === 'array') return type.length * sizeOf(type.element);
  return type.kind === 'struct' ? type.fields.reduce((sum, field) => sum + sizeOf(field.type), 0) : 1;
}

/** Another compiler may fold a constant to the next float, unless it is a round one. */
function constantOf({ type, values }: Constant): Scalar[] {
  const isRound = (value: number): boolean => kindOf(type) !== 'float' || Number.isInteger(value * 256);
  return values.map(Number).map((value) => new Scalar(value, isRound(value) ? 0 : 2 * ULP * Math.abs(value)));
}

export class Interpreter {
  readonly math = new Arithmetic();
  readonly variables = new Map<Variable, Scalar[]>();
  readonly textures: Texture[] = [];
  readonly branches: Branch[] = [];
  steps = 0;
  /** It runs on afterwards, as it does on a driver, where a later loop must still end. */
  hasDiscarded = false;
  private hasDiverged = false;
  private returned: Scalars = [];
  /** Stands for the chain of calls, so that each call of a function has sites of its own. */
  private caller = 0;

  constructor(
    /** Numbers the expressions, alike in every invocation of a stage. */
    private readonly numbers: Map<Expression, number>,
    private readonly isFragment: boolean,
    /** Follows a branch that rounding could turn, where it would otherwise stop. */
    private readonly guesses: boolean,
  ) {}

  private siteOf(node: Expression): number {
    const number = this.numbers.get(node) ?? this.numbers.size;
    if (number === this.numbers.size) this.numbers.set(node, number);
    return ((Math.imul(number + this.caller, 0x9e3779b1) >>> 11) * SITES_PER_NODE) | 0;
  }

  /** Makes `node` the site of the operations that follow. */
  private at(node: Expression): Arithmetic {
    this.math.site = this.siteOf(node);
    return this.math;
  }

  /** The value of a condition, a selector or an index. */
  private decide(node: Expression, [condition] = this.evaluate(node)): number {
    if (this.hasDiscarded) return condition.value;
    if (condition.error > 0 && !this.guesses) throw new Stop('undecided');
    if (condition.right !== condition.value || condition.above !== condition.value) this.hasDiverged = true;
    this.branches.push({ site: this.siteOf(node) + SITES_PER_NODE - 1 - (condition.value & 7), condition });
    return condition.value;
  }

  /** WebGL starts every variable at zero. */
  private storageOf(variable: Variable): Scalar[] {
    const storage = this.variables.get(variable) ?? times(sizeOf(variable.type), () => new Scalar(0));
    this.variables.set(variable, storage);
    return storage;
  }

  private placeOf(node: Expression): Place {
    switch (node.kind) {
      case 'variable':
        return { storage: this.storageOf(node.variable), start: 0 };
      case 'field': {
        const { storage, start } = this.placeOf(node.object);
        const fields = node.object.type.kind === 'struct' ? node.object.type.fields : [];
        let offset = 0;
        for (let i = 0; i < node.field; i++) offset += sizeOf(fields[i].type);
        return { storage, start: start + offset };
      }
      case 'swizzle': {
        const { storage, start, picks } = this.placeOf(node.object);
        return { storage, start, picks: picks ? node.components.map((i) => picks[i]) : node.components };
      }
      case 'index': {
        const { storage, start, picks } = this.placeOf(node.object);
        const index = node.index.kind === 'constant' ? Number(node.index.values[0]) : this.decide(node.index);
        const size = sizeOf(node.type);
        if (index < 0 || index * size >= sizeOf(node.object.type)) throw new Stop('undecided');
        return { storage, start: start + (picks ? picks[index] : index * size) };
      }
      default:
        return { storage: [...this.evaluate(node)], start: 0 };
    }
  }

  private read({ storage, start, picks }: Place, type: Type): Scalars {
    return picks ? picks.map((i) => storage[start + i]) : storage.slice(start, start + sizeOf(type));
  }

  private write({ storage, start, picks }: Place, scalars: Scalars): Scalars {
    for (let i = 0; i < scalars.length; i++) storage[start + (picks ? picks[i] : i)] = scalars[i];
    return scalars;
  }

  private operand(node: Expression): Operand {
    return { type: node.type, scalars: this.evaluate(node) };
  }

  evaluate(node: Expression): Scalars {
    this.steps++;
    switch (node.kind) {
      case 'constant':
        return constantOf(node);
      case 'variable':
      case 'field':
      case 'swizzle':
      case 'index':
        return this.read(this.placeOf(node), node.type);
      case 'unary': {
        const operand = this.evaluate(node.operand);
        const math = this.at(node);
        return operand.map((scalar) => unary(math, node.operator, kindOf(node.type), scalar));
      }
      case 'update': {
        const place = this.placeOf(node.target);
        const old = { type: node.type, scalars: this.read(place, node.type) };
        const one = { type: node.type, scalars: [new Scalar(1)] };
        const stepped = this.write(
          place,
          binary(this.at(node), node.operator === '++' ? '+' : '-', node.type, old, one),
        );
        return node.prefix ? stepped : old.scalars;
      }
      case 'binary': {
        if (node.operator === '&&') return this.decide(node.left) ? this.evaluate(node.right) : [new Scalar(0)];
        if (node.operator === '||') return this.decide(node.left) ? [new Scalar(1)] : this.evaluate(node.right);
        const left = this.operand(node.left);
        const right = this.operand(node.right);
        return binary(this.at(node), node.operator, node.type, left, right);
      }
      case 'assign': {
        const place = this.placeOf(node.target);
        const value = this.operand(node.value);
        if (!node.operator) return this.write(place, value.scalars);
        const old = { type: node.type, scalars: this.read(place, node.type) };
        return this.write(place, binary(this.at(node), node.operator, node.type, old, value));
      }
      case 'conditional':
        return this.select(node);
      case 'construct': {
        const args = node.args.map((arg) => this.operand(arg));
        return construct(this.at(node), node.type, args);
      }
      case 'call':
        return this.call(node, node.callee, node.args);
      case 'builtin':
        return this.callBuiltin(node);
      default:
        throw new Error(`WebGL has no ${node.kind} expressions`);
    }
  }

  /** Where rounding decides the condition, the result is known to be one of the two, which may well be close. */
  private select(node: Conditional): Scalars {
    const [condition] = this.evaluate(node.condition);
    const [taken, other] = condition.value ? [node.whenTrue, node.whenFalse] : [node.whenFalse, node.whenTrue];
    if (condition.error === 0 || node.type.hasOpaque || hasSideEffects(taken) || hasSideEffects(other)) {
      this.decide(node.condition, [condition]);
      return this.evaluate(taken);
    }
    const [chosen, rival] = [this.evaluate(taken), this.evaluate(other)];
    const math = this.at(node);
    return chosen.map((scalar, i) => {
      const { value, error, right, above } = scalar;
      const reach = condition.error === Infinity ? Infinity : Math.abs(rival[i].value - value) + rival[i].error;
      return math.record(new Scalar(value, Math.max(error, reach), right, above), scalar, 1);
    });
  }

  private call(node: Expression, callee: IrFunction, args: readonly Expression[]): Scalars {
    const { parameters } = callee;
    const places = args.map((arg, i) =>
      parameters[i].direction === 'in' ? { storage: [...this.evaluate(arg)], start: 0 } : this.placeOf(arg),
    );
    for (const [i, parameter] of parameters.entries()) {
      const { direction, type } = parameter;
      this.variables.set(
        parameter,
        direction === 'out' ? times(sizeOf(type), unknown) : [...this.read(places[i], type)],
      );
    }
    const { caller } = this;
    this.caller = this.siteOf(node);
    const flow = this.run(callee.body ?? []);
    this.caller = caller;
    for (const [i, parameter] of parameters.entries())
      if (parameter.direction !== 'in') this.write(places[i], this.storageOf(parameter));
    return flow === 'return' ? this.returned : times(sizeOf(node.type), unknown);
  }

  private callBuiltin(node: BuiltinCall): Scalars {
    const { operation, texture: form, body } = node.signature;
    // `mix` by booleans only selects, as its body does.
    const builtin = node.args[2] && kindOf(node.args[2].type) === 'bool' ? undefined : FUNCTIONS[operation];
    if (!builtin && !form && body) return this.call(node, body(), node.args);
    const args = node.args.map((arg) => this.evaluate(arg));
    const isRelaxed = node.precision === 'mediump' || node.precision === 'lowp';
    const context = { math: this.at(node), isRelaxed, hasDiverged: this.hasDiverged };
    if (builtin) return builtin(context, args);
    const { type } = node.args[0];
    if (form && isTexture(type)) {
      const texture = this.textures[args[0][0].value];
      return lookUp(context, { type, texture, form, args, hasDerivatives: this.isFragment }, node.type.components);
    }
    // What is left works on bits.
    const [values, right, above] = (['value', 'right', 'above'] as const).map((lane) =>
      evaluateBuiltin(
        node.signature,
        args.map((arg, i) => ({ type: node.args[i].type, values: arg.map((scalar) => scalar[lane]) })),
      )?.map(Number),
    );
    if (!values || args.flat().some(({ error }) => error > 0)) return times(node.type.components, unknown);
    return values.map((value, i) => context.math.record(new Scalar(value, 0, right?.[i], above?.[i]), args[0][0], 1));
  }

  run(statements: readonly Statement[]): Flow {
    for (const statement of statements) {
      const flow = this.execute(statement);
      if (flow !== 'next') return flow;
    }
    return 'next';
  }

  private execute(statement: Statement): Flow {
    switch (statement.kind) {
      case 'declare':
        if (statement.value) this.variables.set(statement.variable, [...this.evaluate(statement.value)]);
        else this.variables.delete(statement.variable);
        return 'next';
      case 'evaluate':
        this.evaluate(statement.expression);
        return 'next';
      case 'if':
        return this.run(this.decide(statement.condition) ? statement.whenTrue : statement.whenFalse);
      case 'loop':
        for (let tests = statement.testFirst; ; tests = true) {
          if (++this.steps > MAX_STEPS) throw new Stop('endless');
          if (tests && statement.condition && !this.decide(statement.condition)) return 'next';
          const flow = this.run(statement.body);
          if (flow === 'break' || flow === 'return') return flow === 'break' ? 'next' : flow;
          if (statement.step) this.evaluate(statement.step);
        }
      case 'switch': {
        const { cases } = statement;
        const selector = this.decide(statement.selector);
        const first = cases.find(({ labels }) => labels.includes(selector)) ?? cases.find((arm) => arm.isDefault);
        const flow = first ? this.run(cases.slice(cases.indexOf(first)).flatMap((arm) => arm.body)) : 'next';
        return flow === 'break' ? 'next' : flow;
      }
      case 'return':
        this.returned = statement.value ? this.evaluate(statement.value) : [];
        return 'return';
      case 'discard':
      case 'demote':
      case 'ignoreIntersectionEXT':
      case 'terminateRayEXT':
        this.hasDiscarded = true;
        return 'next';
      default:
        return statement.kind;
    }
  }
}
