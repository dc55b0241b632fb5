/** Retypes buffers, and workgroup variables that are written scalar by scalar, as WGSL must store them. */

import { getOrMake, times } from '@tepui/base';
import {
  blockLayout,
  childCount,
  childType,
  INT,
  isScalarOrVector,
  layOut,
  type MemoryLayout,
  type NumericType,
  numericType,
  numericTypeOf,
  type Type,
  UINT,
  VOID,
} from '@tepui/glsl-ir';
import {
  type Builder,
  forEachAccess,
  isPlace,
  type NirShader,
  type NirVariable,
  pathOf,
  retypeVariable,
  rewriteShader,
  rootVariable,
  type Value,
} from '@tepui/nir';
import { reinterpret } from '../../legalize/lower-to-words';
import { slice } from '../code/build';
import type { Module } from '../module';
import { type ScalarParts, StoredTypes } from './stored-types';

/** A place as GLSL sees it. `place` is where WGSL has it, or for a row-major `column`, its matrix. */
interface View {
  readonly type: Type;
  readonly layout: MemoryLayout;
  readonly place: Value;
  readonly column?: Value;
}

/**
 * In WGSL a store to a component may write its whole vector, and so undo another invocation's store to a neighbour.
 * A column of a row-major matrix is a component of each row.
 */
function writesComponent(variable: NirVariable, user: Value, place: Value): boolean {
  if (user.op !== 'store' || (variable.mode !== 'buffer' && variable.mode !== 'shared')) return false;
  const parent = place.op === 'element' ? place.args[0].type.kind : undefined;
  if (user.data || parent === 'vector') return true;
  return parent === 'matrix' && variable.mode === 'buffer' && hasRowMajor(blockLayout(variable));
}

function findScalarParts(shader: NirShader): Map<NirVariable, ScalarParts> {
  const found = new Map<NirVariable, ScalarParts>();
  if (!shader.globals.some((variable) => variable.mode === 'buffer' || variable.mode === 'shared')) return found;
  const make = (): ScalarParts => ({ members: new Map(), isAtomic: false });
  forEachAccess(shader, (variable, user, place) => {
    const isAtomic = user.info.atomic !== null;
    if (!isAtomic && !writesComponent(variable, user, place)) return;
    let parts = getOrMake(found, variable, make);
    for (const step of pathOf(place)) if (step.op === 'field') parts = getOrMake(parts.members, step.data, make);
    parts.isAtomic ||= isAtomic;
  });
  return found;
}

/** What an atomic holds for a scalar. */
const wordOf = (type: Type): NumericType => (type === INT ? INT : UINT);

class Access {
  constructor(
    private readonly b: Builder,
    private readonly types: StoredTypes,
  ) {}

  private element(place: Value, index: Value): Value {
    const element = this.b.element(place, index);
    return this.types.wrappers.has(element.type) ? this.b.field(element, 0) : element;
  }

  step(view: View, index: number | Value): View {
    if (view.type.kind === 'struct' && typeof index === 'number') {
      const field = this.b.field(view.place, this.types.positions.get(view.place.type)?.[index] ?? index);
      return { type: view.type.fields[index].type, layout: view.layout.fields[index].layout, place: field };
    }

    const subscript = typeof index === 'number' ? this.b.int(index) : index;
    const inner = { type: childType(view.type, 0), layout: view.layout.element ?? view.layout };
    if (view.type.kind === 'matrix' && view.layout.rowMajor) return { place: view.place, column: subscript, ...inner };
    const element = this.element(view.place, subscript);
    return { place: view.column ? this.b.element(element, view.column) : element, ...inner };
  }

  private parts(view: View): View[] {
    return times(childCount(view.type), (i) => this.step(view, i));
  }

  /** The same matrix seen by rows, as it is stored. */
  private transposed({ type, layout, place }: View): View | undefined {
    if (type.kind !== 'matrix' || !layout.rowMajor) return undefined;
    return { type: numericType(type.scalar, type.columns, type.rows), layout: { ...layout, rowMajor: false }, place };
  }

  load(view: View): Value {
    const { b } = this;
    const { type, place } = view;
    const rows = this.transposed(view);
    if (rows) return b.typed('transpose', type, [this.load(rows)]);
    if (place.type === type) return b.load(place);
    if (place.type.kind === 'atomic-counter')
      return reinterpret(
        b,
        b.target('atomicLoad', wordOf(type), [place], { effect: 'read' }),
        numericTypeOf(view).scalar,
      );
    const values = this.parts(view).map((part) => this.load(part));
    return b.typed('construct', type, values);
  }

  store(view: View, value: Value, components: readonly number[] | null = null): void {
    const rows = this.transposed(view);
    if (rows) this.store(rows, this.b.typed('transpose', rows.type, [value]));
    else if (view.place.type === view.type) this.b.store(view.place, value, components);
    else if (view.place.type.kind === 'atomic-counter')
      this.b.target('atomicStore', VOID, [view.place, reinterpret(this.b, value, wordOf(view.type).scalar)]);
    else {
      const parts = components?.map((component) => this.step(view, component)) ?? this.parts(view);
      for (const [i, part] of parts.entries())
        this.store(part, isScalarOrVector(value.type) ? slice(this.b, value, i, 1) : this.b.extract(value, i));
    }
  }
}

export function lowerBufferLayout(module: Module): void {
  const types = new StoredTypes(module.memberSizes);
  const scalars = findScalarParts(module.shader);
  const roots = new Map<NirVariable, View>();
  for (const variable of module.shader.globals) {
    const isBlock = (variable.mode === 'uniform' || variable.mode === 'buffer') && variable.type.kind === 'struct';
    if (!isBlock && !scalars.has(variable)) continue;
    const layout = isBlock ? blockLayout(variable) : layOut(variable.type, 'std430');
    const stored = types.of(variable.type, layout, scalars.get(variable)).type;
    if (stored !== variable.type || hasRowMajor(layout))
      roots.set(variable, { type: variable.type, layout, place: variable.place });
    retypeVariable(variable, stored);
  }
  if (roots.size === 0) return;

  rewriteShader(module.shader, (instruction, b) => {
    const { args } = instruction;
    const root = args.length > 0 && isPlace(args[0]) && roots.get(rootVariable(args[0]));
    if (!root) return undefined;
    // The steps to a place are taken again at each use, through the stored types.
    if (isPlace(instruction)) return null;
    const access = new Access(b, types);
    let view = root;
    for (const step of pathOf(args[0])) view = access.step(view, step.op === 'field' ? step.data : step.args[1]);
    if (instruction.op === 'load') return access.load(view);
    if (instruction.op === 'store') {
      access.store(view, args[1], instruction.data);
      return null;
    }
    args[0] = view.place;
    return instruction;
  });
}

/** A square row-major matrix has the same type either way, and still needs converting. */
function hasRowMajor({ rowMajor, element, fields }: MemoryLayout): boolean {
  return rowMajor || (element !== null && hasRowMajor(element)) || fields.some((field) => hasRowMajor(field.layout));
}
