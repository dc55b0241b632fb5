/** Follows which parts of each variable have been written, through branches, loops and calls. */
import { NO_POSITION } from '@tepui/base';
import {
  type Call,
  chainRoot,
  type Expression,
  type IrFunction,
  type Loop,
  operandsOf,
  type Statement,
  type Switch,
  type Variable,
  walkExpression,
  walkStatements,
} from '@tepui/glsl-ir';
import { perSubject } from '../subject';
import { calleesFirst, directionsOf, inputsOfChain } from './calls';
import { type Access, bitsOf, Slots, swizzleOf } from './slots';

/** The slots that some path, and that every path, has written. */
interface Written {
  readonly may: bigint;
  readonly must: bigint;
}

const ALL = -1n;
const UNREACHED: Written = { may: 0n, must: ALL };

function join(a: Written, b: Written): Written {
  return a === UNREACHED ? b : b === UNREACHED ? a : { may: a.may | b.may, must: a.must & b.must };
}

export interface EarlyRead {
  readonly variable: Variable;
  /** The components that are not written, as a swizzle. */
  readonly part: string;
  readonly expression: Expression;
  /** No path has written it. */
  readonly isCertain: boolean;
}

export interface Summary {
  readonly slots: Slots;
  readonly atExit: Written;
  /** The first read of each global or `inout` parameter that only a caller can have written. */
  readonly needs: ReadonlyMap<Variable, readonly [Access, Expression]>;
}

export interface Writes {
  /** For each variable, the first that is certain, or else the first. */
  readonly earlyReads: ReadonlyMap<Variable, EarlyRead>;
  readonly summaries: ReadonlyMap<IrFunction, Summary>;
}

interface Walk {
  readonly slots: Slots;
  readonly globalBits: bigint;
  readonly isMain: boolean;
  readonly needs: Map<Variable, readonly [Access, Expression]>;
  readonly earlyReads: Map<Variable, EarlyRead>;
  readonly summaries: ReadonlyMap<IrFunction, Summary>;
  now: Written;
  atExit: Written;
  atBreak: Written;
  atContinue: Written;
  /** What the enclosing loops write. Code under a condition may wait for a later turn, and so counts on it. */
  carried: bigint;
}

function isTracked({ type, pos, builtin }: Variable): boolean {
  return pos !== NO_POSITION && !builtin && !type.hasOpaque && type.components > 0;
}

function read(walk: Walk, access: Access, expression: Expression): void {
  const { variable, slots, isVague } = access;
  if (walk.now === UNREACHED) return;
  const bits = bitsOf(slots);
  // A struct is often passed on with only the members that matter.
  const needsAll = expression.type.kind === 'vector' && !isVague;
  const lacking = (written: bigint): bigint => (needsAll || !(bits & written) ? bits & ~written : 0n);
  const [never, notAlways] = [lacking(walk.now.may), lacking(walk.now.must)];
  if (!notAlways) return;
  const isCallers = variable.mode === 'parameter' ? variable.direction === 'inout' : variable.mode !== 'local';
  if (isCallers && !walk.isMain) {
    if (never === bits && !walk.needs.has(variable)) walk.needs.set(variable, [access, expression]);
    return;
  }
  const earlier = walk.earlyReads.get(variable);
  if (earlier && (earlier.isCertain || !never)) return;
  const part = swizzleOf(variable, walk.slots.of(variable) ?? [], never || notAlways);
  walk.earlyReads.set(variable, { variable, part, expression, isCertain: never !== 0n });
}

function add(walk: Walk, may: bigint, must = may): void {
  if (walk.now !== UNREACHED) walk.now = { may: walk.now.may | may, must: walk.now.must | must };
}

function bitsOfTarget({ slots }: Walk, target: Expression): bigint {
  return bitsOf(slots.accessOf(target)?.slots ?? []);
}

/** Walks one side of a choice, and gives what it leaves. */
function branch(walk: Walk, from: Written, run: () => void): Written {
  walk.now = from;
  add(walk, walk.carried, 0n);
  run();
  return walk.now;
}

function enterCallee(walk: Walk, { callee, args }: Call): void {
  const summary = walk.summaries.get(callee);
  // Another shader of the stage defines it, and may write any global.
  if (!summary) {
    add(walk, walk.globalBits);
    return;
  }
  for (const [variable, [access, expression]] of summary.needs) {
    const argument = variable.mode === 'parameter' && args[callee.parameters.indexOf(variable)];
    const passed = argument && walk.slots.accessOf(argument);
    if (!argument) read(walk, access, expression);
    else if (passed) read(walk, { ...passed, isVague: true }, argument);
  }
  add(walk, summary.atExit.may & walk.globalBits, summary.atExit.must & walk.globalBits);
}

function visitCall(walk: Walk, call: Extract<Expression, { args: unknown }>): void {
  const directions = directionsOf(call);
  const isOutput = (index: number): boolean => (directions?.[index]?.direction ?? 'in') !== 'in';
  for (const [index, argument] of call.args.entries())
    for (const input of isOutput(index) ? inputsOfChain(argument) : [argument]) visit(walk, input);
  if (call.kind === 'call') enterCallee(walk, call);
  if (call.kind === 'subroutine-call') add(walk, walk.globalBits);
  for (const [index, argument] of call.args.entries()) if (isOutput(index)) add(walk, bitsOfTarget(walk, argument));
}

function visit(walk: Walk, expression: Expression): void {
  switch (expression.kind) {
    case 'constant':
    case 'length':
      return;
    case 'variable':
    case 'field':
    case 'index':
    case 'swizzle': {
      if (expression.kind !== 'variable') for (const input of inputsOfChain(expression)) visit(walk, input);
      const access = walk.slots.accessOf(expression);
      if (access) read(walk, access, expression);
      return;
    }
    case 'assign':
    case 'update': {
      const { target } = expression;
      for (const input of expression.operator ? [target] : inputsOfChain(target)) visit(walk, input);
      if (expression.kind === 'assign') visit(walk, expression.value);
      add(walk, bitsOfTarget(walk, target));
      return;
    }
    case 'conditional': {
      visit(walk, expression.condition);
      const from = walk.now;
      const whenTrue = branch(walk, from, () => visit(walk, expression.whenTrue));
      walk.now = join(
        whenTrue,
        branch(walk, from, () => visit(walk, expression.whenFalse)),
      );
      return;
    }
    case 'call':
    case 'builtin':
    case 'subroutine-call':
      visitCall(walk, expression);
      return;
    default: {
      const isLazy = expression.kind === 'binary' && (expression.operator === '&&' || expression.operator === '||');
      for (const operand of operandsOf(expression)) {
        visit(walk, operand);
        if (isLazy) add(walk, walk.carried, 0n);
      }
    }
  }
}

/** What a loop gives a value of its own, as `sum += x` does not. */
function writtenAfresh(walk: Walk, loop: Loop): bigint {
  let bits = 0n;
  walkStatements([loop], (node) => {
    if (node.kind === 'assign' && !node.operator) {
      const own = bitsOfTarget(walk, node.target);
      let isFresh = own !== 0n;
      if (isFresh)
        walkExpression(node.value, (part) => {
          isFresh &&= part.kind !== 'variable' || part.variable !== chainRoot(node.target);
        });
      if (isFresh) bits |= own;
    }
    if (node.kind === 'call') bits |= (walk.summaries.get(node.callee)?.atExit.may ?? ALL) & walk.globalBits;
    if (!('args' in node)) return;
    for (const [index, { direction }] of directionsOf(node)?.entries() ?? [])
      if (direction !== 'in') bits |= bitsOfTarget(walk, node.args[index]);
  });
  return bits;
}

/** A loop is taken to run at least once, as nearly all that fill a variable do. */
function visitLoop(walk: Walk, loop: Loop): void {
  const { atBreak, atContinue, carried } = walk;
  const hasUnwritten = (walk.slots.bits & ~walk.now.may) !== 0n;
  const fresh = hasUnwritten ? writtenAfresh(walk, loop) : 0n;
  walk.atBreak = walk.atContinue = UNREACHED;
  if (loop.condition && loop.testFirst) visit(walk, loop.condition);
  add(walk, carried, 0n);
  walk.carried |= fresh;
  visitAll(walk, loop.body);
  walk.now = join(walk.now, walk.atContinue);
  if (loop.step) visit(walk, loop.step);
  if (loop.condition && !loop.testFirst) visit(walk, loop.condition);
  const isEndless = !loop.condition || (loop.condition.kind === 'constant' && loop.condition.values[0] === 1);
  walk.now = isEndless ? walk.atBreak : join(walk.now, walk.atBreak);
  Object.assign(walk, { atBreak, atContinue, carried });
}

function visitSwitch(walk: Walk, { selector, cases }: Switch): void {
  visit(walk, selector);
  const { now: from, atBreak } = walk;
  walk.atBreak = cases.some(({ isDefault }) => isDefault) ? UNREACHED : from;
  walk.now = UNREACHED;
  for (const { body } of cases) branch(walk, join(from, walk.now), () => visitAll(walk, body));
  walk.now = join(walk.now, walk.atBreak);
  walk.atBreak = atBreak;
}

/** The checker's way on from one run of a long chain of `else if`s to the next, which is no path of the user's. */
function leavesRun(expression: Expression): boolean {
  if (expression.kind !== 'assign' || expression.value.kind !== 'constant') return false;
  return chainRoot(expression.target)?.pos === NO_POSITION && expression.value.values[0] !== 0;
}

function visitStatement(walk: Walk, statement: Statement): void {
  switch (statement.kind) {
    case 'declare':
      if (statement.value) visit(walk, statement.value);
      else if (isTracked(statement.variable) && !statement.variable.initializer) walk.slots.add(statement.variable);
      return;
    case 'evaluate':
      if (leavesRun(statement.expression)) add(walk, 0n, ALL);
      visit(walk, statement.expression);
      return;
    case 'if': {
      visit(walk, statement.condition);
      const from = walk.now;
      const { condition } = statement;
      const taken = (value: number, body: readonly Statement[]): Written => {
        const left = branch(walk, from, () => visitAll(walk, body));
        const isSkipped = condition.kind === 'constant' && condition.values[0] !== value;
        return isSkipped && left !== UNREACHED ? { may: left.may, must: ALL } : left;
      };
      walk.now = join(taken(1, statement.whenTrue), taken(0, statement.whenFalse));
      return;
    }
    case 'loop':
      visitLoop(walk, statement);
      return;
    case 'switch':
      visitSwitch(walk, statement);
      return;
    case 'demote':
      return;
    case 'return':
      if (statement.value) visit(walk, statement.value);
      walk.atExit = join(walk.atExit, walk.now);
      break;
    case 'break':
      walk.atBreak = join(walk.atBreak, walk.now);
      break;
    case 'continue':
      walk.atContinue = join(walk.atContinue, walk.now);
      break;
  }
  walk.now = UNREACHED;
}

function visitAll(walk: Walk, statements: readonly Statement[]): void {
  for (const statement of statements) visitStatement(walk, statement);
}

export const writesIn = /* @__PURE__ */ perSubject(({ shader, main }): Writes => {
  const globals = new Slots();
  // The invocations of other stages share their outputs, and an initialiser that calls a function may write anything.
  const ownsOutputs = shader.stage === 'vertex' || shader.stage === 'fragment';
  const startsClean = shader.globals.every(({ initializer }) => initializer?.kind !== 'call');
  for (const variable of startsClean ? shader.globals : []) {
    const isPrivate =
      variable.mode === 'global' || (variable.mode === 'out' && ownsOutputs && !variable.qualifiers.fetches);
    if (isPrivate && !variable.initializer && isTracked(variable)) globals.add(variable);
  }
  const earlyReads = new Map<Variable, EarlyRead>();
  const summaries = new Map<IrFunction, Summary>();
  for (const fn of calleesFirst(shader)) {
    const slots = new Slots(globals);
    for (const parameter of fn.parameters)
      if (parameter.direction !== 'in' && isTracked(parameter)) slots.add(parameter);
    const walk: Walk = {
      slots,
      globalBits: globals.bits,
      isMain: fn === main,
      needs: new Map(),
      earlyReads,
      summaries,
      now: { may: 0n, must: 0n },
      atExit: UNREACHED,
      atBreak: UNREACHED,
      atContinue: UNREACHED,
      carried: 0n,
    };
    visitAll(walk, fn.body ?? []);
    summaries.set(fn, { slots, atExit: join(walk.atExit, walk.now), needs: walk.needs });
  }
  return { earlyReads, summaries };
});
