import {
  type Call,
  forEachInstruction,
  isReadOnly,
  type NirFunction,
  type NirShader,
  rootsOf,
  sameValue,
  type Value,
} from '@tepui/nir';
import { loadOf } from '../../text/build-statements';
import { isSharperThan } from '../precision-ranks';

/** Whether two arguments are one constant, or one global that never changes. */
function isSameEverywhere(a: Value, b: Value): boolean {
  if (a.op === 'load' && b.op === 'load') return isSameEverywhere(a.args[0], b.args[0]);
  return a.op === 'variable' ? a === b && isReadOnly(a.data) : a.op === 'const' && sameValue(a, b);
}

function countUses({ params, body }: NirFunction): Map<Value, number> {
  const uses = new Map<Value, number>(params.map((param) => [param, 0]));
  forEachInstruction(body, ({ args }) => {
    for (const arg of args) {
      const count = arg.op === 'param' || arg.op === 'variable' ? uses.get(arg) : undefined;
      if (count !== undefined) uses.set(arg, count + 1);
    }
  });
  return uses;
}

function dropFrom(fn: NirFunction, calls: readonly Call[]): boolean {
  const uses = countUses(fn);
  const substitutes = new Map<Value, Value>();
  const stays = fn.params.map((param, i) => {
    const count = uses.get(param) ?? 0;
    if (count === 0) return false;
    const argument = calls[0].args[i];
    // It will be spelt at each use, and no longer at each call.
    if (count > calls.length + 1 || !calls.every(({ args }) => isSameEverywhere(args[i], argument))) return true;
    if (isSharperThan(param, argument)) return true;
    const [place] = argument.args;
    const substitute = place?.op === 'variable' ? loadOf(place.data) : argument;
    if (substitute.op === 'load') fn.body.unshift(substitute);
    substitutes.set(param, substitute);
    return false;
  });
  if (!stays.includes(false)) return false;
  forEachInstruction(fn.body, ({ args }) => {
    for (let i = 0; i < args.length; i++) args[i] = substitutes.get(args[i]) ?? args[i];
  });
  fn.params = fn.params.filter((_, i) => stays[i]);
  for (const call of calls) call.args = call.args.filter((_, i) => stays[i]);
  return true;
}

/** Drops each parameter that is never used, or that every call gives the same argument. */
export function dropParameters(shader: NirShader): boolean {
  const { functions } = shader;
  if (functions.length === 1) return false;
  const calls = new Map<NirFunction, Call[]>(functions.map((fn) => [fn, []]));
  for (const root of rootsOf(shader)) calls.delete(root);
  let changed = false;
  // Callers first, so that an argument is passed down a whole chain at once.
  for (const fn of functions.toReversed()) {
    const sites = calls.get(fn) ?? [];
    if (sites.length > 0 && dropFrom(fn, sites)) changed = true;
    forEachInstruction(fn.body, (instruction) => {
      if (instruction.op === 'call') calls.get(instruction.data)?.push(instruction);
    });
  }
  return changed;
}
