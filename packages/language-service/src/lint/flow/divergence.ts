/** Finds the derivatives that some pixels of a quad may reach without the others (GLSL ES 3.00 section 8.9). */
import {
  type BuiltinCall,
  type Call,
  chainRoot,
  type Expression,
  type IrFunction,
  type Loop,
  operandsOf,
  type Statement,
  type Variable,
} from '@tepui/glsl-ir';
import type { ast } from '@tepui/glsl-parser';
import { type Claim, noteAt, type Subject } from '../subject';
import { calleesFirst, directionsOf } from './calls';

/** What a value depends on: the pixel, and one bit for each of the function's first parameters. */
type Causes = number;
const PIXEL = 1;
const MOST_PARAMETERS = 30;

const DERIVATIVES = 'dFdx dFdy fwidth dFdxFine dFdyFine fwidthFine dFdxCoarse dFdyCoarse fwidthCoarse'.split(' ');

/** The other built-in inputs are the same across a primitive. */
const PER_PIXEL_BUILTINS = ['gl_FragCoord', 'gl_PointCoord', 'gl_TexCoord', 'gl_Color', 'gl_BaryCoordEXT'];

type Need = 'derivative' | 'lookup';

/** Why control flow differs, with the condition that last made it so. */
interface Control {
  readonly causes: Causes;
  readonly condition?: Expression;
}

const UNIFORM: Control = { causes: 0 };

function both(outer: Control, inner: Control): Control {
  const isInnerToBlame = inner.causes & PIXEL || (inner.causes !== 0 && !(outer.causes & PIXEL));
  return { causes: outer.causes | inner.causes, condition: isInnerToBlame ? inner.condition : outer.condition };
}

interface Divergent {
  readonly builtin: BuiltinCall;
  /** The built-in's call, or the call that leads to it from under the condition. */
  readonly call: BuiltinCall | Call;
  readonly control: Control;
}

interface Summary {
  result: Causes;
  readonly values: Map<Variable, Causes>;
  /** One of those that the function reaches. */
  reaches?: BuiltinCall;
  /** Those that diverge if some argument does. */
  readonly pending: Map<Expression, Divergent>;
}

interface Walk extends Summary {
  readonly need: Need;
  readonly summaries: ReadonlyMap<IrFunction, Summary>;
  readonly variedGlobals: Set<Variable>;
  readonly found: Map<Expression, Divergent>;
  /** From the enclosing conditions, and from the jumps that some pixels have taken. */
  enclosing: Control;
  returned: Control;
  broken: Control;
  continued: Control;
  changes: number;
}

function needOf({ signature: { operation, texture }, args }: BuiltinCall): Need | undefined {
  if (!texture) return DERIVATIVES.includes(operation) ? 'derivative' : undefined;
  if (texture.action === 'query-lod') return 'derivative';
  if (texture.action !== 'sample' || texture.roles.includes('lod') || texture.roles.includes('ddx')) return undefined;
  const { type } = args[0];
  const mayHaveLevels =
    type.kind === 'sampler' && !type.shadow && type.texel === 'float' && !['Rect', 'External'].includes(type.dimension);
  return mayHaveLevels ? 'lookup' : undefined;
}

function controlOf({ enclosing, returned, broken, continued }: Walk): Control {
  return [broken, continued, enclosing].reduce(both, returned);
}

function record(walk: Walk, site: Divergent): void {
  walk.reaches ??= site.builtin;
  if (site.control.causes & PIXEL) walk.found.set(site.call, site);
  else if (site.control.causes) walk.pending.set(site.call, site);
}

function causesOfVariable(walk: Walk, variable: Variable): Causes {
  if (variable.mode !== 'in') return walk.variedGlobals.has(variable) ? PIXEL : (walk.values.get(variable) ?? 0);
  if (variable.builtin) return PER_PIXEL_BUILTINS.includes(variable.name) ? PIXEL : 0;
  return variable.qualifiers.interpolation === 'flat' ? 0 : PIXEL;
}

function assign(walk: Walk, variable: Variable | undefined, causes: Causes): void {
  if (!variable || (causes & ~causesOfVariable(walk, variable)) === 0) return;
  if (variable.mode === 'global' && causes & PIXEL) walk.variedGlobals.add(variable);
  walk.values.set(variable, causes | (walk.values.get(variable) ?? 0));
  walk.changes++;
}

/** Pixels that have jumped away no longer look at a variable, so only the conditions count. */
function store(walk: Walk, target: Expression, causes: Causes): void {
  assign(walk, chainRoot(target), causes | walk.enclosing.causes);
}

function under<T>(walk: Walk, condition: Expression, run: () => T): T {
  const { enclosing } = walk;
  const causes = evaluate(walk, condition);
  walk.enclosing = both(enclosing, { causes, condition });
  const result = run();
  walk.enclosing = enclosing;
  return result;
}

function evaluateCall(walk: Walk, call: Call): Causes {
  const given = call.args.map((argument) => evaluate(walk, argument));
  const summary = walk.summaries.get(call.callee);
  if (!summary) return 0;
  const translate = (causes: Causes): Causes =>
    given.reduce((all, each, index) => (causes & bitOf(index) ? all | each : all), causes & PIXEL);
  if (summary.reaches) record(walk, { builtin: summary.reaches, call, control: controlOf(walk) });
  for (const site of summary.pending.values())
    record(walk, { ...site, control: { ...site.control, causes: translate(site.control.causes) } });
  for (const [index, parameter] of call.callee.parameters.entries())
    if (parameter.direction !== 'in') store(walk, call.args[index], translate(summary.values.get(parameter) ?? 0));
  return translate(summary.result);
}

function bitOf(parameter: number): Causes {
  return parameter < MOST_PARAMETERS ? 2 << parameter : 0;
}

function evaluate(walk: Walk, expression: Expression): Causes {
  if (expression.kind === 'variable') return causesOfVariable(walk, expression.variable);
  if (expression.kind === 'call') return evaluateCall(walk, expression);
  if (expression.kind === 'field' && expression.object.type.kind === 'struct')
    if (expression.object.type.fields[expression.field].qualifiers.interpolation === 'flat') return 0;
  const operands = operandsOf(expression);
  const isLazy = expression.kind === 'binary' && (expression.operator === '&&' || expression.operator === '||');
  const evaluateAll = (list: readonly Expression[], from = 0): Causes =>
    list.reduce((all, operand) => all | evaluate(walk, operand), from);
  if (isLazy || expression.kind === 'conditional')
    return under(walk, operands[0], () => evaluateAll(operands.slice(1), walk.enclosing.causes));

  const causes = evaluateAll(operands);
  if (expression.kind === 'assign' || expression.kind === 'update') store(walk, expression.target, causes);
  if (expression.kind !== 'builtin') return causes;
  if (needOf(expression) === walk.need)
    record(walk, { builtin: expression, call: expression, control: controlOf(walk) });
  for (const [index, { direction }] of directionsOf(expression)?.entries() ?? [])
    if (direction !== 'in') store(walk, expression.args[index], causes);
  return causes;
}

/** Runs until a turn teaches nothing new. Causes are only ever added, so that is soon. */
function visitLoop(walk: Walk, { condition, body, step }: Loop): void {
  const { broken, continued } = walk;
  const turn = (): void => {
    visitAll(walk, body);
    walk.continued = continued;
    if (step) evaluate(walk, step);
  };
  const progress = (): string => `${walk.changes} ${walk.broken.causes} ${walk.returned.causes}`;
  for (let before = ''; before !== progress(); ) {
    before = progress();
    if (condition) under(walk, condition, turn);
    else turn();
  }
  walk.broken = broken;
}

/** A `discard` is left out: today's devices keep the pixel running as a helper. */
function visitStatement(walk: Walk, statement: Statement): void {
  switch (statement.kind) {
    case 'declare':
      if (statement.value) assign(walk, statement.variable, evaluate(walk, statement.value));
      break;
    case 'evaluate':
      evaluate(walk, statement.expression);
      break;
    case 'if':
      under(walk, statement.condition, () => visitAll(walk, [...statement.whenTrue, ...statement.whenFalse]));
      break;
    case 'loop':
      visitLoop(walk, statement);
      break;
    case 'switch': {
      const { broken } = walk;
      const all = statement.cases.flatMap(({ body }) => body);
      under(walk, statement.selector, () => visitAll(walk, all));
      walk.broken = broken;
      break;
    }
    case 'return':
      walk.result |= (statement.value ? evaluate(walk, statement.value) : 0) | controlOf(walk).causes;
      walk.returned = both(walk.returned, walk.enclosing);
      break;
    case 'break':
      walk.broken = both(walk.broken, walk.enclosing);
      break;
    case 'continue':
      walk.continued = both(walk.continued, walk.enclosing);
      break;
  }
}

function visitAll(walk: Walk, statements: readonly Statement[]): void {
  for (const statement of statements) visitStatement(walk, statement);
}

function findDivergent(functions: readonly IrFunction[], need: Need, variedGlobals: Set<Variable>): Divergent[] {
  const summaries = new Map<IrFunction, Summary>();
  const found = new Map<Expression, Divergent>();
  for (const fn of functions) {
    const walk: Walk = {
      result: 0,
      values: new Map(fn.parameters.map((each, index) => [each, each.direction === 'out' ? 0 : bitOf(index)])),
      need,
      pending: new Map(),
      summaries,
      variedGlobals,
      found,
      enclosing: UNIFORM,
      returned: UNIFORM,
      broken: UNIFORM,
      continued: UNIFORM,
      changes: 0,
    };
    visitAll(walk, fn.body ?? []);
    summaries.set(fn, walk);
  }
  return [...found.values()];
}

function follow({ shader, facts }: Subject, need: Need): Divergent[] {
  const hasNeed = (node: ast.Node): boolean => {
    const value = facts.values.get(node);
    return value?.kind === 'builtin' && needOf(value) === need;
  };
  if (shader.stage !== 'fragment' || ![...facts.callees.keys()].some(hasNeed)) return [];
  const functions = calleesFirst(shader);
  const variedGlobals = new Set<Variable>();
  const found = findDivergent(functions, need, variedGlobals);
  // A function is read before its callers, which may set the globals that it tests.
  return variedGlobals.size > 0 ? findDivergent(functions, need, variedGlobals) : found;
}

export function claimDivergent(subject: Subject, need: Need, help: string): Claim[] {
  return follow(subject, need).map(({ builtin, call, control: { condition } }) => {
    const { name } = builtin.signature;
    const what = call.kind === 'call' ? `'${call.callee.name}' uses '${name}', and is` : `'${name}' is`;
    const cause = condition ? [noteAt(subject, 'this can differ between them', subject.spanOf(condition))] : [];
    const message = `${what} called where neighbouring pixels may take other paths`;
    return { message, at: subject.spanOf(call), notes: [...cause, { message: help }] };
  });
}
