/** Only one invocation runs at a time, so an atomic operation is a load and a store. */
import type { AtomicAction, Value } from '@tepui/nir';
import { type Atom, type Context, type Held, refuse } from './context';
import { load, placeOf, store } from './places';
import { arithmeticFor } from './rounding';
import { writeImageAccess } from './textures';
import { atomsOf, isInMemory } from './values';

const UPDATES: Readonly<Partial<Record<AtomicAction, (old: Atom, first: Atom, second: Atom) => string>>> = {
  add: (old, x) => `${old}+${x}`,
  min: (old, x) => `Math.min(${old},${x})`,
  max: (old, x) => `Math.max(${old},${x})`,
  and: (old, x) => `${old}&${x}`,
  or: (old, x) => `${old}|${x}`,
  xor: (old, x) => `${old}^${x}`,
  exchange: (_, x) => x,
  'compare-swap': (old, expected, x) => `${old}===${expected}?${x}:${old}`,
};

export function writeAtomic(cx: Context, instruction: Value): Held {
  const { op, info, args, type } = instruction;
  const expression = info.atomic && info.atomic.on !== 'counter' && UPDATES[info.atomic.action];
  if (!expression) return refuse(cx, `'${op}'`);
  const isOnImage = info.atomic?.on === 'image';
  const [first, second] = args.slice(isOnImage ? 2 : 1).flatMap((arg) => atomsOf(cx, arg));
  const update = (old: Atom): Atom => arithmeticFor(cx, type, 'highp').round(expression(old, first, second));
  if (isOnImage) return writeImageAccess(cx, instruction, update);
  const place = placeOf(cx, args[0]);
  const old = load(cx, place, type);
  if (!isInMemory(old)) store(cx, place, old.map(update), type);
  return old;
}
