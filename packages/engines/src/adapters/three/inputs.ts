/** Gathers what a program reads, by GL's names. */
import type { BufferMember, Layout } from '@tepui/gpu-backend/webgpu';
import type { Texture, Uniforms } from './engine';
import { isShadowMap } from './shadows';
import type { Subject } from './subject';
import { pathOf, type Source, sourceOf } from './uniform-sources';
import { type Numbers, writeGroup, writeValue } from './uniform-values';

export interface UniformSlot {
  readonly name: string;
  readonly type: string;
  /** The numbers in one element. */
  readonly size: number;
  readonly data: Numbers;
  readonly source: Source;
}

/** Textures that only `WebGLRenderer` can give. */
const LACKING: Readonly<Record<string, string>> = {
  spotLightMap: "a spot light's map",
  dfgLUT: "the physical lighting chunks' lookup table",
};

function slotOf({ name, type, arrayLength = 1 }: BufferMember): UniformSlot {
  const [, kind, columns = 1, rows = kind === 'mat' ? columns : 1] = /(vec|mat)(\d)(?:x(\d))?/.exec(type) ?? [];
  const size = Number(columns) * Number(rows);
  const Data = /^[ib]/.test(type) ? Int32Array : type.startsWith('u') ? Uint32Array : Float32Array;
  return { name, type, size, data: new Data(size * arrayLength), source: sourceOf(name) };
}

export class Inputs {
  readonly slots: readonly UniformSlot[];
  readonly uniforms: Readonly<Record<string, Numbers>>;
  readonly textures: Record<string, Texture | undefined> = Object.create(null);
  readonly blocks: Readonly<Record<string, ArrayBuffer>>;
  private readonly samplers: readonly { name: string; root: string; source: Source }[];
  private readonly readsShadows: boolean;

  constructor({ buffers, textures }: Layout) {
    const members = buffers.flatMap(({ origin, members }) => (origin === 'loose' ? members : []));
    // The drawer gives those that the back end adds.
    this.slots = members.filter(({ name }) => !name.startsWith('gl_')).map(slotOf);
    this.uniforms = Object.fromEntries(this.slots.map(({ name, data }) => [name, data]));
    this.samplers = textures.map(({ name }) => ({ name, root: pathOf(name)[0], source: sourceOf(name) }));
    this.readsShadows = this.samplers.some(({ root }) => isShadowMap(root));
    const blocks = buffers.filter(({ origin }) => origin === 'block');
    this.blocks = Object.fromEntries(blocks.map(({ name, size }) => [name, new ArrayBuffer(size)]));
  }

  receivesShadows({ material, object }: Subject): boolean {
    // The chunks ask `receiveShadow` before they look.
    return this.readsShadows && material.lights && (object.receiveShadow || !this.uniforms.receiveShadow);
  }

  gather(subject: Subject, uniforms: Uniforms): void {
    const { material } = subject;
    for (const { name, type, size, data, source } of this.slots)
      if (!writeValue(source(subject, uniforms), data, size))
        throw new Error(`the value of the uniform '${name}' does not suit its type, ${type}`);
    for (const { name, root, source } of this.samplers) {
      const value: Partial<Texture> | undefined = source(subject, uniforms) ?? undefined;
      if (value && !value.isTexture) throw new Error(`the value of the uniform '${name}' is not a texture`);
      if (!value && material.lights && Object.hasOwn(LACKING, root))
        throw new Error(`${LACKING[root]} is not supported`);
      // It says that it is one.
      this.textures[name] = (value || undefined) as Texture | undefined;
    }
    for (const name in this.blocks) {
      const group = material.uniformsGroups?.find((each) => each.name === name);
      if (!group) throw new Error(`none of its uniformsGroups has the name of the block '${name}'`);
      writeGroup(group, this.blocks[name]);
    }
  }
}
