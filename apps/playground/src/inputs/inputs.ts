/** What each input of the program is fed: the page's guess, unless the user has chosen otherwise. */
import type { Build } from '../pipeline/build';
import type { Settings } from '../sources';
import { type Frame, feedsFor, feedValues } from './feeds';
import { type Geometry, guessPart, quad, torus, VERTEX_PARTS, type VertexPart, vertexData } from './geometry';
import { findParameters, type Parameter } from './parameters';
import type { Shape } from './shape';
import { layersOf, type Pixels, type Texture } from './textures';

export type Values = ReadonlyMap<Parameter, readonly number[]>;

export const BY_HAND = 'by hand';

const [FLAT, SOLID] = [quad(), torus()];

const valuesKey = ({ name, type, start }: Parameter): string => `${type} ${name} = ${start}`;
const feedKey = ({ name, type }: Parameter): string => `${type} ${name}`;

export class Inputs {
  readonly parameters: readonly Parameter[];
  private readonly samplers: readonly string[];

  /** `images` are the user's own, by the names of their samplers. They are too large for a link. */
  constructor(
    readonly build: Required<Build>,
    private readonly settings: Settings,
    private readonly images: Map<string, Pixels>,
  ) {
    const { reflection, startValues } = build.artifacts;
    this.parameters = findParameters(reflection, startValues);
    this.samplers = reflection.samplers.map(({ name }) => name.replace(/\[.*/, ''));
  }

  /** A solid, if the program's own vertex shader has a camera to see it through. */
  get geometry(): Geometry {
    const hasCamera = this.parameters.some((each) => each.type === 'mat4' && this.feedOf(each) !== BY_HAND);
    return hasCamera && this.build.reading.usesVertex ? SOLID : FLAT;
  }

  feedOf(parameter: Parameter): string {
    const chosen = this.settings.get(feedKey(parameter));
    return [BY_HAND, ...feedsFor(parameter.shape)].find((feed) => feed === chosen) ?? parameter.guess ?? BY_HAND;
  }

  setFeed(parameter: Parameter, feed: string): void {
    this.settings.set(feedKey(parameter), feed);
  }

  byHand(parameter: Parameter): readonly number[] {
    const values = this.settings.get(valuesKey(parameter));
    return Array.isArray(values) && values.length === parameter.start.length ? values : parameter.start;
  }

  setByHand(parameter: Parameter, values: number[]): void {
    this.settings.set(valuesKey(parameter), values);
  }

  valuesAt(frame: Frame): Values {
    const of = (each: Parameter): readonly number[] =>
      feedValues(this.feedOf(each), each.shape, frame) ?? this.byHand(each);
    return new Map(this.parameters.map((parameter) => [parameter, of(parameter)]));
  }

  partOf(attribute: string): VertexPart {
    return VERTEX_PARTS.find((part) => part === this.settings.get(attribute)) ?? guessPart(attribute);
  }

  setPart(attribute: string, part: string): void {
    this.settings.set(attribute, part);
  }

  /** Four scalars a vertex. */
  attributeData(attribute: string, scalar: Shape['scalar']): Float32Array<ArrayBuffer> | Int32Array<ArrayBuffer> {
    const values = vertexData(this.geometry, this.partOf(attribute));
    return scalar === 'float' ? new Float32Array(values) : new Int32Array(values);
  }

  /** The elements of an array share one. */
  textureOf(name: string, type: string): Texture {
    const sampler = name.replace(/\[.*/, '');
    return layersOf(type, Math.max(0, this.samplers.indexOf(sampler)), this.images.get(sampler));
  }

  hasImage(sampler: string): boolean {
    return this.images.has(sampler);
  }

  setImage(sampler: string, pixels: Pixels): void {
    this.images.set(sampler, pixels);
  }
}
