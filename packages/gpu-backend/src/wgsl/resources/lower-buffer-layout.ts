/** Retypes buffers, and workgroup variables with atomics, as WGSL must store them, and converts at each access. */

import { childCount, childType, numericType, type Type, VOID } from '@tepui/glsl-ir';
import { blockLayout } from '@tepui/glsl-ir/internal';
import { getOrMake, times } from '@tepui/glsl-parser/internal';
import { layOut, type MemoryLayout } from '@tepui/linker/internal';
import {
  type Builder,
  isPlace,
  type NirShader,
  type NirVariable,
  rewriteShader,
  rootVariable,
  type Value,
} from '@tepui/nir';
import { forEachAccess, pathOf, retypeVariable } from '@tepui/nir/internal';
import type { Module } from '../module';
import { type AtomicPaths, StoredTypes } from './stored-types';

/** A place as GLSL sees it. `place` is where WGSL has it, or for a row-major `column`, its matrix. */
interface View {
  readonly type: Type;
  readonly layout: MemoryLayout;
  readonly place: Value;
  readonly column?: Value;
}

function findAtomics(shader: NirShader): Map<NirVariable, AtomicPaths> {
  const atomics = new Map<NirVariable, AtomicPaths>();
  if (!shader.globals.some(({ mode }) => mode === 'buffer' || mode === 'shared')) return atomics;
  forEachAccess(shader, (variable, user, place) => {
    if (!user.op.startsWith('atomic')) return;
    let paths = getOrMake(atomics, variable, () => new Map());
    for (const step of pathOf(place)) if (step.op === 'field') paths = getOrMake(paths, step.data, () => new Map());
  });
  return atomics;
}

class Access {
  constructor(
    private readonly b: Builder,
    private readonly types: StoredTypes,
  ) {}

  private element(place: Value, index: Value): Value {
    const element = this.b.element(place, index);
    return this.types.wrappers.has(element.type) ? this.b.field(element, 0) : element;
  }

  step({ type, layout, place, column }: View, index: number | Value): View {
    const { b } = this;
    if (type.kind === 'struct' && typeof index === 'number') {
      const field = b.field(place, this.types.positions.get(place.type)?.[index] ?? index);
      return { type: type.fields[index].type, layout: layout.fields[index].layout, place: field };
    }

    const subscript = typeof index === 'number' ? b.int(index) : index;
    const inner = { type: childType(type, 0), layout: layout.element ?? layout };
    if (type.kind === 'matrix' && layout.rowMajor) return { ...inner, place, column: subscript };
    const element = this.element(place, subscript);
    return { ...inner, place: column ? b.element(element, column) : element };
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
    if (place.type.kind === 'atomic-counter') return b.target('atomicLoad', type, [place], { effect: 'read' });
    const values = this.parts(view).map((part) => this.load(part));
    return b.typed('construct', type, values);
  }

  store(view: View, value: Value, components: readonly number[] | null = null): void {
    const { b } = this;
    const { type, place } = view;
    const rows = this.transposed(view);
    if (rows) this.store(rows, b.typed('transpose', rows.type, [value]));
    else if (place.type === type) b.store(place, value, components);
    else if (place.type.kind === 'atomic-counter') b.target('atomicStore', VOID, [place, value]);
    else {
      const parts = components?.map((component) => this.step(view, component)) ?? this.parts(view);
      for (const [i, part] of parts.entries()) this.store(part, b.extract(value, i));
    }
  }
}

export function lowerBufferLayout({ shader, memberSizes }: Module): void {
  const types = new StoredTypes(memberSizes);
  const atomics = findAtomics(shader);
  const roots = new Map<NirVariable, View>();
  for (const variable of shader.globals) {
    const { type, mode, place } = variable;
    const isBlock = (mode === 'uniform' || mode === 'buffer') && type.kind === 'struct';
    if (!isBlock && !atomics.has(variable)) continue;
    const layout = isBlock ? blockLayout(variable) : layOut(type, 'std430');
    const stored = types.of(type, layout, atomics.get(variable)).type;
    if (stored !== type || hasRowMajor(layout)) roots.set(variable, { type, layout, place });
    retypeVariable(variable, stored);
  }
  if (roots.size === 0) return;

  rewriteShader(shader, (instruction, b) => {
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
