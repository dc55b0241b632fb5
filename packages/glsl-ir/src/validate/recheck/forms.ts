/**
 * Most declarations have no qualifiers. Apart from their names, whether those are allowed depends only on the language,
 * the place, the type and the precision, so the checker is asked once about each.
 */

import type { Language } from '@tepui/glsl-parser';
import type { Precision } from '../../types/qualifiers';
import { isNumeric, isTexture, type Type } from '../../types/type';

export enum Form {
  Local,
  Global,
  Result,
  Parameter,
  Uniform,
  UniformMember,
  Input,
  Output,
}

/** For each type, a bit for each form and precision in which it has passed. */
type Verdicts = Map<Type, number>;

/** Of built-in types, so it holds nothing of any shader. */
const verdictsByLanguage = new Map<string, Verdicts>();
const MOST_LANGUAGES = 64;

function verdictsOf({ api, isApiInferred, stage, version, compatibility, extensions }: Language): Verdicts {
  let key = `${api} ${isApiInferred} ${stage} ${version} ${compatibility}`;
  for (const name of extensions.keys()) key += name;
  let verdicts = verdictsByLanguage.get(key);
  if (verdicts) return verdicts;
  if (verdictsByLanguage.size === MOST_LANGUAGES) verdictsByLanguage.clear();
  verdicts = new Map();
  verdictsByLanguage.set(key, verdicts);
  return verdicts;
}

function bitOf(form: Form, precision: Precision): number {
  return 1 << (form * 4 + (precision === 'none' ? 0 : precision === 'highp' ? 1 : precision === 'mediump' ? 2 : 3));
}

export class PassedForms {
  private readonly ofBuiltins: Verdicts;
  private readonly ofOthers: Verdicts = new Map();

  constructor(language: Language) {
    this.ofBuiltins = verdictsOf(language);
  }

  has(form: Form, type: Type, precision: Precision): boolean {
    return ((this.verdictsFor(type).get(type) ?? 0) & bitOf(form, precision)) !== 0;
  }

  add(form: Form, type: Type, precision: Precision): void {
    const verdicts = this.verdictsFor(type);
    verdicts.set(type, (verdicts.get(type) ?? 0) | bitOf(form, precision));
  }

  private verdictsFor(type: Type): Verdicts {
    return isNumeric(type) || isTexture(type) || type.kind === 'void' ? this.ofBuiltins : this.ofOthers;
  }
}
