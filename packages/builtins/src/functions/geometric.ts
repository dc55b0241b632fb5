import { VEC4 } from '@tepui/glsl-ir';
import { always, compatibility } from '@tepui/glsl-parser';
import { IN_VERTEX } from '@tepui/glsl-parser/conditions';
import { genReal, impure, S, T, type Table, when } from '../row';

/** GLSL 4.60 §8.5. */
export function defineGeometric({ define }: Table): void {
  const scalars = genReal(always, [1]);
  const vectors = genReal(always, [2, 3, 4]);
  const reals = genReal();
  define('length', T, [T], scalars, (b, x) => b.call('abs', x));
  define('length', S, [T], vectors, (b, x) => b.call('sqrt', b.call('dot', x, x)));
  define('distance', S, [T, T], reals, (b, x, y) => b.call('length', b.sub(x, y)));
  define('dot', T, [T, T], scalars, (b, x, y) => b.mul(x, y));
  define('dot', S, [T, T], vectors);
  define('cross', T, [T, T], genReal(always, [3]), (b, x, y) =>
    b.sub(b.mul(b.swizzle(x, 1, 2, 0), b.swizzle(y, 2, 0, 1)), b.mul(b.swizzle(x, 2, 0, 1), b.swizzle(y, 1, 2, 0))),
  );
  define('normalize', T, [T], scalars, (b, x) => b.call('sign', x));
  define('normalize', T, [T], vectors, (b, x) => b.mul(x, b.call('inversesqrt', b.call('dot', x, x))));
  define('faceforward', T, [T, T, T], reals, (b, normal, incident, reference) =>
    b.conditional(b.binary('<', b.call('dot', reference, incident), 0), normal, b.unary('-', normal)),
  );
  define('reflect', T, [T, T], reals, (b, incident, normal) =>
    b.sub(incident, b.mul(2, b.call('dot', normal, incident), normal)),
  );
  define('refract', T, [T, T, S], reals, (b, incident, normal, eta) => {
    const cosine = b.let('cosine', b.call('dot', normal, incident));
    const k = b.let('k', b.sub(1, b.mul(eta, eta, b.sub(1, b.mul(cosine, cosine)))));
    const refracted = b.sub(b.mul(eta, incident), b.mul(b.add(b.mul(eta, cosine), b.call('sqrt', k)), normal));
    return b.conditional(b.binary('<', k, 0), 0, refracted);
  });
  define('ftransform', VEC4, [], when(compatibility, IN_VERTEX), impure);
}
