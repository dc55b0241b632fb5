/** The renderer's vertex buffers, as the drawer takes them. */
import type { AttributeArray, IndexArray, InterfaceSlot } from '@tepui/gpu-backend/webgpu';
import type { Attribute } from '../engine';
import type { WebGpuBackend } from './backend';

function scalarOf({ array, normalized, isFloat16BufferAttribute }: Attribute): string {
  const bits = array.BYTES_PER_ELEMENT * 8;
  if (array instanceof Float32Array) return 'float32';
  if (isFloat16BufferAttribute && bits !== 16) throw new Error('a Float16BufferAttribute is not supported');
  if (isFloat16BufferAttribute || array.constructor.name === 'Float16Array') return 'float16';
  const isSigned = array instanceof Int8Array || array instanceof Int16Array || array instanceof Int32Array;
  return `${isSigned ? 's' : 'u'}${normalized ? 'norm' : 'int'}${bits}`;
}

export class Attributes {
  /** The drawer knows a layout again sooner if it is the same object. */
  private readonly arrays = new WeakMap<Attribute, { array: AttributeArray; columns: number }>();

  constructor(private readonly backend: WebGpuBackend) {}

  arrayOf(attribute: Attribute, { locationCount: columns }: InterfaceSlot): AttributeArray {
    const data = attribute.data ?? attribute;
    const { buffer, _paddedItemSize } = this.backend.get(data);
    const known = this.arrays.get(attribute);
    if (known?.array.buffer === buffer && known.columns === columns) return known.array;
    const bytes = data.array.BYTES_PER_ELEMENT;
    const components = attribute.itemSize / columns;
    const array = {
      buffer,
      format: scalarOf(attribute) + (components > 1 ? `x${components}` : ''),
      stride: (data.stride ?? _paddedItemSize ?? data.itemSize ?? 0) * bytes,
      offset: (attribute.offset ?? 0) * bytes,
      divisor: data.meshPerAttribute ?? 0,
    };
    this.arrays.set(attribute, { array, columns });
    return array;
  }

  indicesOf(index: Attribute, isStrip: boolean): IndexArray {
    const format = index.array.BYTES_PER_ELEMENT === 2 ? 'uint16' : 'uint32';
    return { buffer: this.backend.get(index).buffer, format, restart: isStrip ? undefined : false };
  }
}
