import type { Layout } from '../layout/layout';
import { shapeOf } from './glsl-type';

type WideFormat = `${'float' | 'sint' | 'uint'}32${'' | 'x2' | 'x3' | 'x4'}`;

/** Where an attribute's data is in a vertex, as `vertexAttribPointer` says it. */
export interface AttributeSource<Format extends string = never> {
  readonly name: string;
  /** Defaults to 32 bits for each component of the shader's type. For a matrix, the format of one column. */
  readonly format?: Format | WideFormat;
  /** In bytes. Defaults to just after the attribute before. */
  readonly offset?: number;
}

/** A `GPUVertexBufferLayout`. */
export interface VertexBufferLayout<Format extends string = never> {
  arrayStride: number;
  stepMode: 'vertex' | 'instance';
  attributes: { shaderLocation: number; offset: number; format: Format | WideFormat }[];
}

function byteSize(format: string): number {
  const [, bits, count = 1] = /^[a-z]+(\d+)(?:x(\d))?/.exec(format) ?? [];
  return bits === '10' ? 4 : (Number(bits) / 8) * Number(count);
}

/**
 * Describes one vertex buffer that holds these attributes, in this order. One that the program does not use is left out,
 * but still takes its room. One that it does not even declare needs a `format`, unless the offsets and the stride are given.
 */
export function vertexBufferLayout<const Format extends string = never>(
  layout: Pick<Layout, 'attributes' | 'unusedAttributes'>,
  sources: readonly (string | AttributeSource<Format>)[],
  { arrayStride, stepMode = 'vertex' }: { arrayStride?: number; stepMode?: 'vertex' | 'instance' } = {},
): VertexBufferLayout<Format> {
  const attributes: VertexBufferLayout<Format>['attributes'] = [];
  let next = 0;
  let end = 0;
  let unknown = '';
  for (const item of sources) {
    const source: AttributeSource<Format> = typeof item === 'string' ? { name: item } : item;
    const slot = layout.attributes.find(({ name }) => name === source.name);
    const declared = slot ?? layout.unusedAttributes?.find(({ name }) => name === source.name);
    next = source.offset ?? next;
    if (declared) {
      const { scalar, rows } = shapeOf(declared.type);
      // No attribute is a bool, and no vector has more than four rows.
      const format = source.format ?? (`${scalar}32${rows > 1 ? `x${rows}` : ''}` as WideFormat);
      for (let i = 0; i < declared.locationCount; i++, next += byteSize(format))
        if (slot) attributes.push({ shaderLocation: slot.location + i, offset: next, format });
    } else if (source.format) next += byteSize(source.format);
    else [next, unknown] = [Number.NaN, source.name];
    end = Math.max(end, next);
  }
  const stride = arrayStride ?? Math.ceil(end / 4) * 4;
  if (Number.isNaN(stride) || attributes.some(({ offset }) => Number.isNaN(offset))) {
    const known = layout.attributes.map(({ name }) => `'${name}'`).join(', ');
    throw new TypeError(
      `the program does not declare '${unknown}', so that needs a format; it uses ${known || 'none'}`,
    );
  }
  return { arrayStride: stride, stepMode, attributes };
}
