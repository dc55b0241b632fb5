import type { ast } from '@tepui/glsl-parser';
import type { Precision, Qualifiers } from '../../../types/qualifiers';
import type { Field } from '../../../types/type';
import type { Place } from './places';

export interface LayoutEntry extends ast.Span {
  readonly name: string;
  /** `UNSET` for a name that takes none. */
  readonly value: number;
}

/** The valid layout qualifiers of a declaration, by name, or by `LayoutChoice` for names that exclude one another. */
export type Layout = ReadonlyMap<string, LayoutEntry>;

/** The qualifiers of one declaration, less those that were reported as wrong for its place. */
export interface Written {
  readonly place: Place;
  readonly keywords: readonly ast.KeywordQualifier[];
  readonly storage: ast.KeywordQualifier | null;
  readonly precision: Precision;
  readonly isConst: boolean;
  readonly subroutine: ast.SubroutineQualifier | null;
  readonly layout: Layout;
  /** A layout qualifier was left out, so one that seems to be missing is not worth another error. */
  readonly layoutFailed: boolean;
  /** Only what was written, with no defaults applied. */
  readonly qualifiers: Qualifiers;
}

/** A variable or a member. */
export type Qualified = Pick<Field, 'name' | 'type' | 'qualifiers'>;
