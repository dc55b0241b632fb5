import type { Precision, Type } from '@tepui/glsl-ir';
import { precisionKindOf } from '../precision-kind';
import { rankOf } from '../precision-ranks';
import type { ShapedStage } from '../shape-stage';

/** GLSL ES 3.20, 4.7.4. */
function predeclared(kind: string, isFragment: boolean): Precision {
  if (kind === 'float') return isFragment ? 'none' : 'highp';
  if (kind === 'int') return isFragment ? 'mediump' : 'highp';
  if (kind === 'atomic_uint') return 'highp';
  return kind === 'sampler2D' || kind === 'samplerCube' || kind === 'samplerExternalOES' ? 'lowp' : 'none';
}

/** Chooses the default precisions that leave the least to say, and says the rest. */
export class Precisions {
  /** The `precision` statements to write. */
  readonly statements: [kind: string, precision: Precision][] = [];
  private readonly defaults = new Map<string, Precision>();
  /** For what has no precision: a value made of literals alone, or anything from desktop GLSL. */
  private readonly highest = new Map<string, Precision>();
  private readonly matters: boolean;

  constructor({ target, shader, survey }: ShapedStage) {
    this.matters = target.language.es;
    if (!this.matters) return;
    const isFragment = shader.stage === 'fragment';
    const uses = new Map<string, Precision[]>(isFragment && target.retargeted ? [['float', []]] : []);
    for (const { type, precision } of survey.declarations) {
      const kind = precisionKindOf(type);
      const others = uses.get(kind);
      if (others) others.push(precision);
      else if (kind !== '') uses.set(kind, [precision]);
    }
    for (const [kind, written] of uses) {
      const given = predeclared(kind, isFragment);
      // Only in ES 1.00 can a fragment shader lack `highp`.
      const floor = target.source.es && target.isEs100 && isFragment ? 'mediump' : 'highp';
      const highest = written.reduce((a, b) => (rankOf(b) > rankOf(a) ? b : a), floor);
      this.highest.set(kind, highest);
      const cost = (chosen: Precision): number =>
        written.reduce(
          (sum, precision) => sum + ((precision === 'none' ? highest : precision) === chosen ? 0 : 7),
          chosen === given ? 0 : `precision ${chosen} ${kind};`.length,
        );
      // A library must neither count on the defaults of the shader that it is put in, nor change them.
      if (shader.exports) continue;
      // The default is also that of arithmetic on literals, so it is never `lowp`, and floats always have one.
      const candidates: Precision[] = kind === 'float' && isFragment ? ['highp', 'mediump'] : [given, 'highp'];
      const chosen =
        highest !== 'highp' && kind === 'float' ? highest : candidates.reduce((a, b) => (cost(b) < cost(a) ? b : a));
      this.defaults.set(kind, chosen);
      if (chosen !== given) this.statements.push([kind, chosen]);
    }
  }

  /** The qualifier that a declaration needs, with a space after it, or nothing. */
  prefix(type: Type, precision: Precision): string {
    const kind = this.matters ? precisionKindOf(type) : '';
    if (kind === '') return '';
    const wanted = precision === 'none' ? (this.highest.get(kind) ?? 'highp') : precision;
    return wanted === this.defaults.get(kind) ? '' : `${wanted} `;
  }
}
