import { filledConst } from '../../ir/create';
import { filterPhis, incoming, type Merge, mergesOf } from '../../ir/jumps';
import type { Control, Value } from '../../ir/nir';
import { blocksOf, forEachInstruction, isControl, phisOf, sameValue } from '../../ir/query';
import { resolve, resolveArgs } from '../../ir/rewrite';

/** The one value that a phi can have, if its sources agree. */
function onlyValue(merge: Merge, index: number): Value | undefined {
  const phi = merge.phis[index];
  let only: Value | undefined;
  for (const source of merge.sources) {
    const value = resolve(incoming(merge, source, index));
    if (value === phi) continue;
    if (only && !sameValue(only, value)) return undefined;
    only = value;
  }
  return only ?? filledConst(phi.type, 0);
}

function definedInside(control: Control): Set<Value> {
  const inside = new Set<Value>(control.op === 'loop' ? control.data.stepParams : []);
  for (const block of blocksOf(control)) {
    forEachInstruction(block, (instruction) => {
      if (!isControl(instruction)) inside.add(instruction);
      else for (const phi of phisOf(instruction)) inside.add(phi);
    });
  }
  return inside;
}

/** Replaces each phi that can have only one value by that value, where its uses can see it. */
export function simplifyPhis(control: Control): boolean {
  const params = control.op === 'loop' ? control.data.params : [];
  if (phisOf(control).length === 0) return false;
  let inside: Set<Value> | undefined;
  let changed = false;
  for (const merge of mergesOf(control)) {
    const leaves = merge.phis === control.data.results;
    for (const [i, phi] of merge.phis.entries()) {
      const value = onlyValue(merge, i);
      if (!value) continue;
      // What both arms of an `if` can see, or what a loop starts with, comes from outside.
      const isOutside =
        value.op === 'const' || merge.phis === params || (control.op === 'if' && merge.sources.length === 2);
      if (!isOutside) {
        if (leaves && value.op === 'phi' && params.includes(value)) continue;
        inside ??= definedInside(control);
        if (inside.has(value)) continue;
      }
      phi.replacement = value;
    }
    if (filterPhis(merge, (phi) => phi.replacement === null)) changed = true;
  }
  // The walker is already past the uses inside the loop.
  if (changed && control.op === 'loop') for (const block of blocksOf(control)) forEachInstruction(block, resolveArgs);
  return changed;
}
