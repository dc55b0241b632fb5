/** Gives each call a copy of the uniforms outside blocks. */
import type { BufferBinding } from '../../layout/layout';
import { findUniform, type Members, membersByName, type UniformPlace, writeUniform } from '../uniform-places';
import { UniformWriter } from '../uniform-writer';
import type { Span, Uploads } from './arena';
import type { DrawCall, ProgramInputs, UniformValue } from './call';

/** The uniforms of the back end's own that describe a draw. */
const DRAW_UNIFORMS: Readonly<Record<string, (call: DrawCall) => UniformValue>> = {
  gl_TargetHeight: ({ target }) => target.height,
  gl_DrawsToCanvas: ({ target }) => Boolean(target.canvas),
  gl_NumSamples: ({ target }) => target.sampleCount ?? 1,
  'gl_DepthRange.near': ({ state }) => state?.depthRange?.[0] ?? 0,
  'gl_DepthRange.far': ({ state }) => state?.depthRange?.[1] ?? 1,
  'gl_DepthRange.diff': ({ state }) => (state?.depthRange ? state.depthRange[1] - state.depthRange[0] : 1),
};

/** A declared uniform. GL reports only the parts of one that are used, so any part counts as giving it. */
interface Declared {
  readonly name: string;
  /** The number of the last call that gave it. */
  givenIn: number;
}

interface Named {
  readonly name: string;
  readonly place: UniformPlace | undefined;
  readonly declared: Declared | undefined;
  /** How many floats it takes, if they lie side by side, and otherwise -1. */
  readonly floatCount: number;
}

export function rootOf(name: string): string {
  return name.replace(/[.[].*/, '');
}

function floatCountOf({ scalar, rows, columns, count, member }: UniformPlace): number {
  const isDense = (columns === 1 && count === 1) || (rows === 4 && !member.rowMajor);
  return scalar === 'float' && isDense ? rows * columns * count : -1;
}

function isValid(value: unknown, { scalar }: UniformPlace): boolean {
  return typeof value === 'number'
    ? scalar === 'float' || scalar === 'bool' || value % 1 === 0
    : typeof value === 'boolean';
}

function checkValue(name: string, value: UniformValue, place: UniformPlace): void {
  if (place.scalar === 'float' && value instanceof Float32Array && value.length > 0) return;
  let isRight = typeof value === 'object' ? value?.length > 0 : isValid(value, place);
  if (typeof value === 'object') for (let i = 0; isRight && i < value.length; i++) isRight = isValid(value[i], place);
  if (!isRight)
    throw new TypeError(`'${name}' is ${place.member.type} in the shader, and cannot take ${JSON.stringify(value)}`);
}

export class LooseUniforms {
  /** Absent if every call must give every value. */
  private readonly initial: Int32Array | undefined;
  private readonly members: Members;
  private readonly needed: Declared[];
  private readonly ofDraw: { place: UniformPlace; read: (call: DrawCall) => UniformValue }[] = [];
  private readonly byName = new Map<string, Named>();
  /** Calls mostly list the same names in the same order. */
  private readonly lastNames: Named[] = [];
  private calls = 0;

  constructor(
    private readonly binding: BufferBinding,
    private readonly uploads: Uploads,
  ) {
    this.members = membersByName(binding.members);
    const unset = binding.members.filter(({ name, initializer }) => !initializer && !name.startsWith('gl_'));
    this.needed = [...new Set(unset.map(({ name }) => rootOf(name)))].map((name) => ({ name, givenIn: 0 }));
    const isAllGiven = this.needed.length === binding.members.length && unset.every(({ arrayLength }) => !arrayLength);
    if (!isAllGiven) this.initial = new Int32Array(new UniformWriter(binding).data);
    for (const [name, read] of Object.entries(DRAW_UNIFORMS)) {
      const place = findUniform(this.members, binding.size, name);
      if (place) this.ofDraw.push({ place, read });
    }
  }

  private lookUp(name: string): Named {
    const known = this.byName.get(name);
    if (known) return known;
    const place = findUniform(this.members, this.binding.size, name);
    const declared = this.needed.find((each) => each.name === rootOf(name));
    const named = { name, place, declared, floatCount: place ? floatCountOf(place) : -1 };
    this.byName.set(name, named);
    return named;
  }

  write({ uniforms }: ProgramInputs, draw: DrawCall | undefined): Span {
    const { uploads, lastNames } = this;
    const span = uploads.reserve(this.binding.size);
    const { floats, words } = uploads;
    const start = span.offset / 4;
    if (this.initial) words.set(this.initial, start);
    const call = ++this.calls;
    let position = 0;
    for (const name in uniforms) {
      if (lastNames[position]?.name !== name) lastNames[position] = this.lookUp(name);
      const { place, declared, floatCount } = lastNames[position++];
      const value = uniforms[name];
      if (!place || value === undefined) continue;
      if (value instanceof Float32Array && value.length === floatCount) {
        floats.set(value, start + (place.offset >> 2));
      } else {
        checkValue(name, value, place);
        writeUniform(place, value, floats, words, start);
      }
      if (declared) declared.givenIn = call;
    }
    for (const { name, givenIn } of this.needed) if (givenIn !== call) throw this.missing(name);
    if (draw) for (const { place, read } of this.ofDraw) writeUniform(place, read(draw), floats, words, start);
    return span;
  }

  private missing(root: string): TypeError {
    const member = this.binding.members.find(({ name }) => rootOf(name) === root);
    const parts = member?.name === root ? '' : `, by the names of its parts, such as '${member?.name}'`;
    return new TypeError(`the program needs '${root}' among the uniforms${parts}`);
  }
}
