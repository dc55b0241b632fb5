import { type Availability, all } from '@tepui/glsl-parser';
import type * as at from './places';

/** Names that exclude one another, of which the last one written counts. */
export type LayoutChoice =
  | 'packing'
  | 'matrix'
  | 'format'
  | 'primitive'
  | 'spacing'
  | 'winding'
  | 'interlock'
  | 'samplerAccess'
  | 'imageAccess'
  | 'depth';

export interface LayoutUse {
  readonly places: at.Place;
  readonly availability: Availability;
}

export interface LayoutRule {
  /** The least value of a name that takes one, else null. */
  readonly minimum: number | null;
  readonly choice: LayoutChoice | null;
  /** It is allowed if one of these is. */
  readonly uses: readonly LayoutUse[];
}

/** Each gives a rule to `names`, which are separated by spaces. */
interface RuleWriter {
  flag(names: string, ...uses: LayoutUse[]): void;
  choice(group: LayoutChoice, names: string, ...uses: LayoutUse[]): void;
  number(names: string, minimum: number, ...uses: LayoutUse[]): void;
}

export function writeRules(rules: Map<string, LayoutRule>): RuleWriter {
  const add = (names: string, minimum: number | null, choice: LayoutChoice | null, uses: LayoutUse[]): void => {
    for (const name of names.split(' ')) rules.set(name, { minimum, choice, uses });
  };
  return {
    flag: (names, ...uses) => add(names, null, null, uses),
    choice: (group, names, ...uses) => add(names, null, group, uses),
    number: (names, minimum, ...uses) => add(names, minimum, null, uses),
  };
}

export function on(places: at.Place, ...needs: Availability[]): LayoutUse {
  return { places, availability: all(...needs) };
}
