import { times } from '@tepui/base';
import { UNSET } from '@tepui/glsl-ir';
import { type BindingRow, bindingTable } from '../bindings';
import type { Parameter, Port } from '../program';
import type { Operand, Span, Step } from '../syntax';
import { type Context, didYouMean, refuse, requireOption } from './context';

export interface Bound {
  /** Several for a range or a whole matrix. */
  readonly items: readonly (Port | Parameter)[];
  /** Written as something that can stand for several. */
  readonly isRange: boolean;
  /** The steps after the binding. */
  readonly rest: readonly Step[];
}

/** The longest binding, `state.matrix.texture[0].inverse`, has this many steps before its rows. */
const MOST_STEPS = 4;

export function startsBinding(cx: Context, name: string): boolean {
  return name === 'state' || name === 'program' || name === 'result' || name === cx.stage;
}

/** Resolves a constant or a binding. Returns undefined for a name that the program declares. */
export function bind(cx: Context, operand: Operand): Bound | undefined {
  const { atom, steps } = operand;
  if (atom.kind === 'name') return startsBinding(cx, atom.text) ? bindPath(cx, atom.text, operand) : undefined;
  const given = atom.kind === 'vector' ? atom.values : Array<number>(4).fill(Number(atom.text));
  if (given.length > 4) refuse(cx, 'invalid-operand', 'a constant has at most 4 components', operand);
  const values = [0, 0, 0, 1].map((missing, i) => Math.fround(given[i] ?? missing));
  return { items: [{ kind: 'constant', values }], isRange: false, rest: steps };
}

function bindPath(cx: Context, root: string, operand: Operand): Bound {
  const table = bindingTable(cx.stage);
  const parts = operand.steps.slice(0, MOST_STEPS + 1).map((step) => (step.kind === 'member' ? `.${step.name}` : '[]'));
  for (let length = parts.length; length > 0; length--) {
    const row = table.get(root + parts.slice(0, length).join(''));
    if (row) return bindRow(cx, row, operand.steps.slice(0, length), operand.steps.slice(length), operand);
  }
  const shape = root + parts.join('');
  return refuse(
    cx,
    'unknown-binding',
    `a ${cx.stage} program has no binding '${shape}'`,
    operand,
    ...didYouMean(shape, table.keys()),
  );
}

/** The indices that a step selects, of `count`. */
export function selectedIndices(cx: Context, step: Step, count: number): number[] {
  if (step.kind !== 'range')
    return refuse(cx, 'invalid-operand', "only a 'PARAM' array can be indexed by a register", step);
  const last = step.last ?? step.first;
  if (last < step.first) refuse(cx, 'index-out-of-range', 'a range must go from its lower index to its higher', step);
  if (last >= count)
    refuse(cx, 'index-out-of-range', `index ${last} is out of range: the highest is ${count - 1}`, step);
  return times(last - step.first + 1, (i) => step.first + i);
}

export function isRangeStep(step: Step | undefined): boolean {
  return step?.kind === 'range' && step.last !== null;
}

function bindRow(cx: Context, row: BindingRow, path: readonly Step[], rest: readonly Step[], span: Span): Bound {
  const { kind } = row;
  const subscript = path.find((step) => step.kind !== 'member');
  const indices = subscript ? selectedIndices(cx, subscript, row.count) : [0];
  const isRange = isRangeStep(subscript);
  if (kind === 'env' || kind === 'local') return { items: indices.map((index) => ({ kind, index })), isRange, rest };
  if (isRange) refuse(cx, 'invalid-operand', 'only program parameters and matrix rows can be bound as a range', span);

  const name = row.name.replace('#', String(indices[0]));
  if (kind === 'matrix') return bindMatrix(cx, name, rest);
  if (kind === 'state') return { items: [{ kind, name }], isRange, rest };
  const port: Port = { kind, name, location: row.location === UNSET ? UNSET : row.location + indices[0] };
  if (cx.stage === 'vertex') checkVertexPort(cx, port, span);
  else if (kind === 'output' && subscript && !cx.options.has('ATI_draw_buffers'))
    requireOption(cx, 'ARB_draw_buffers', "an index on 'result.color'", subscript);
  return { items: [port], isRange, rest };
}

function bindMatrix(cx: Context, name: string, steps: readonly Step[]): Bound {
  const hasRows =
    steps.length > 1 && steps[0].kind === 'member' && steps[0].name === 'row' && steps[1].kind !== 'member';
  const rows = hasRows ? selectedIndices(cx, steps[1], 4) : [0, 1, 2, 3];
  return {
    items: rows.map((row) => ({ kind: 'state', name: `${name}_row${row}` })),
    isRange: !hasRows || isRangeStep(steps[1]),
    rest: steps.slice(hasRows ? 2 : 0),
  };
}

/** ARB_vertex_program, table X.2.1 and section 2.14.4.5.1. */
function checkVertexPort(cx: Context, { kind, name, location }: Port, span: Span): void {
  const invariant = cx.options.get('ARB_position_invariant');
  if (name === 'result_position' && invariant !== undefined) {
    const note = cx.reporter.note('the option is set here', invariant);
    refuse(cx, 'invalid-operand', "'result.position' cannot be used with ARB_position_invariant", span, note);
  }
  if (kind !== 'input') return;
  const earlier = cx.attributes.get(location);
  if (!earlier) cx.attributes.set(location, { name, pos: span.pos });
  else if (earlier.name !== name) {
    const message = `attribute ${location} is bound both by its conventional name and as 'vertex.attrib[${location}]'`;
    refuse(cx, 'aliased-attributes', message, span, cx.reporter.note('first bound here', earlier.pos));
  }
}
