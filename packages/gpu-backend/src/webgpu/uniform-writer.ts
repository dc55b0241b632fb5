import type { BufferBinding, BufferMember } from '../layout/layout';
import { type Shape, shapeOf } from './glsl-type';

/** Where a name points, and how many elements lie from there to the end of its array. */
interface Target extends Shape {
  readonly member: BufferMember;
  readonly offset: number;
  readonly count: number;
}

/** The contents of one of `layout.buffers`, set by GL's names. It starts with the uniforms' initializers. */
export class UniformWriter {
  /** Ready for `queue.writeBuffer`. */
  readonly data: ArrayBuffer;
  private readonly view: DataView;
  private readonly members = new Map<string, BufferMember>();
  /** A host sets the same names in every frame. */
  private readonly targets = new Map<string, Target | undefined>();

  /** `size` makes room for more elements of a runtime-sized array. */
  constructor(buffer: Pick<BufferBinding, 'size' | 'members'>, size = buffer.size) {
    if (!(size >= buffer.size)) throw new RangeError(`the buffer needs at least ${buffer.size} bytes, not ${size}`);
    this.data = new ArrayBuffer(size);
    this.view = new DataView(this.data);
    for (const member of buffer.members) this.members.set(member.name, member);
    for (const { name, initializer } of buffer.members) if (initializer) this.set(name, initializer);
  }

  /**
   * As `uniform*v` does: a matrix goes by column, and values run on through an array from the element that is named.
   * False if there is no such uniform, which is no error, since an unused one is left out as in GL.
   */
  set(name: string, value: number | boolean | ArrayLike<number | boolean>): boolean {
    if (!this.targets.has(name)) this.targets.set(name, this.find(name) ?? this.findInTopLevelArray(name));
    const target = this.targets.get(name);
    if (!target) return false;
    const { member, scalar, rows, columns, offset, count } = target;
    const { arrayLength, arrayStride = 0, matrixStride = 0, rowMajor, type } = member;
    const values = typeof value === 'object' ? value : [value];
    const components = rows * columns;
    if (arrayLength === undefined ? values.length !== components : values.length % components !== 0)
      throw new RangeError(`each ${type} of '${name}' takes ${components} values, and ${values.length} were given`);
    const [rowStride, columnStride] = rowMajor ? [matrixStride, 4] : [4, matrixStride];
    for (let i = 0; i < Math.min(values.length, count * components); i++) {
      const start = offset + Math.floor(i / components) * arrayStride;
      const at = start + Math.floor((i % components) / rows) * columnStride + (i % rows) * rowStride;
      if (scalar === 'float') this.view.setFloat32(at, Number(values[i]), true);
      else this.view.setUint32(at, scalar === 'bool' ? Number(Boolean(values[i])) : Number(values[i]), true);
    }
    return true;
  }

  private find(name: string): Target | undefined {
    const element = this.members.has(name) ? null : /^(.*)\[(\d+)\]$/.exec(name);
    const member = this.members.get(element?.[1] ?? name);
    if (!member) return undefined;
    const { arrayLength = 1, arrayStride = 0 } = member;
    const first = Number(element?.[2] ?? 0);
    const count = (arrayLength || Math.floor((this.data.byteLength - member.offset) / arrayStride)) - first;
    if (count <= 0) return undefined;
    return { ...shapeOf(member.type), member, offset: member.offset + first * arrayStride, count };
  }

  /** Of a storage block's array of structs or arrays, `members` has only the first element. */
  private findInTopLevelArray(name: string): Target | undefined {
    const index = /\[(\d+)\]/;
    const target = this.find(name.replace(index, '[0]'));
    if (!target?.member.topLevelArrayStride) return undefined;
    const { topLevelArrayStride, topLevelArrayLength } = target.member;
    const element = Number(index.exec(name)?.[1]);
    const offset = target.offset + element * topLevelArrayStride;
    const exists = topLevelArrayLength ? element < topLevelArrayLength : offset < this.data.byteLength;
    return exists ? { ...target, offset } : undefined;
  }
}
