import type { BufferBinding, BufferMember } from '../layout/layout';
import { type Shape, shapeOf } from './glsl-type';

interface Target {
  readonly member: BufferMember;
  readonly shape: Shape;
}

/** The contents of one of `layout.buffers`, set by GL's names. It starts with the uniforms' initializers. */
export class UniformWriter {
  /** Ready for `queue.writeBuffer`. */
  readonly data: ArrayBuffer;
  private readonly view: DataView;
  private readonly targets = new Map<string, Target>();

  /** `size` makes room for more elements of a runtime-sized array. */
  constructor(buffer: Pick<BufferBinding, 'size' | 'members'>, size = buffer.size) {
    this.data = new ArrayBuffer(size);
    this.view = new DataView(this.data);
    for (const member of buffer.members) {
      this.targets.set(member.name, { member, shape: shapeOf(member.type) });
      if (member.initializer) this.set(member.name, member.initializer);
    }
  }

  /**
   * As `uniform*v` does: a matrix goes by column, and values run on through an array from the element that is named.
   * False if there is no such uniform, which is no error, since an unused one is left out as in GL.
   */
  set(name: string, value: number | boolean | ArrayLike<number | boolean>): boolean {
    const element = this.targets.has(name) ? null : /^(.*)\[(\d+)\]$/.exec(name);
    const target = this.targets.get(element?.[1] ?? name);
    if (!target) return false;
    const { offset, arrayLength = 1, arrayStride = 0, matrixStride = 0, rowMajor, type } = target.member;
    const { scalar, rows, columns } = target.shape;
    const values = typeof value === 'object' ? value : [value];
    const components = rows * columns;
    if (values.length % components !== 0)
      throw new RangeError(`'${name}' is a ${type}, which takes ${components} values and not ${values.length}`);
    const first = element ? Number(element[2]) : 0;
    const length = arrayLength || Math.ceil((this.data.byteLength - offset) / arrayStride);
    if (first >= length) return false;
    const [rowStride, columnStride] = rowMajor ? [matrixStride, 4] : [4, matrixStride];
    for (let i = 0; i < Math.min(values.length, (length - first) * components); i++) {
      const start = offset + (first + Math.floor(i / components)) * arrayStride;
      const at = start + Math.floor((i % components) / rows) * columnStride + (i % rows) * rowStride;
      if (scalar === 'float') this.view.setFloat32(at, Number(values[i]), true);
      else this.view.setUint32(at, scalar === 'bool' ? Number(Boolean(values[i])) : Number(values[i]), true);
    }
    return true;
  }
}
