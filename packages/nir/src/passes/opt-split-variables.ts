import { times } from '@tepui/base';
import { childCount, childType, isAggregate } from '@tepui/glsl-ir';
import { createNirVariable } from '../ir/create';
import type { NirFunction, NirShader, NirVariable, Value } from '../ir/nir';
import { constantIndex, forEachInstruction, isFixedStep, rootVariable } from '../ir/query';
import { rewriteFunction } from '../ir/rewrite';

const MOST_PARTS = 64;

/** The structs and arrays that are written in parts, and whose parts are always known at compile time. */
function findSplittable(fn: NirFunction): NirVariable[] {
  const aggregates = fn.locals.filter(({ type }) => isAggregate(type) && childCount(type) <= MOST_PARTS);
  if (aggregates.length === 0) return aggregates;
  const writtenInParts = new Set<NirVariable>();
  const pinned = new Set<NirVariable>();
  forEachInstruction(fn.body, (instruction) => {
    const { op, args } = instruction;
    if (op === 'store' && args[0].op !== 'variable') writtenInParts.add(rootVariable(args[0]));
    if (op === 'load' || op === 'store' || ((op === 'field' || op === 'element') && isFixedStep(instruction))) return;
    for (const arg of args) if (arg.op === 'variable') pinned.add(arg.data);
  });
  return aggregates.filter((variable) => writtenInParts.has(variable) && !pinned.has(variable));
}

function partsOf({ name, type, precision, qualifiers, pos }: NirVariable): NirVariable[] {
  return times(childCount(type), (i) => {
    const field = type.kind === 'struct' ? type.fields[i] : undefined;
    const part = createNirVariable(
      name && `${name}_${field?.name ?? i}`,
      childType(type, i),
      'local',
      field?.precision ?? precision,
      pos,
    );
    part.qualifiers = qualifiers;
    return part;
  });
}

function splitOneLevel(fn: NirFunction): boolean {
  const splits = new Map<Value, NirVariable[]>(
    findSplittable(fn).map((variable) => [variable.place, partsOf(variable)]),
  );
  if (splits.size === 0) return false;
  fn.locals = fn.locals.flatMap((local) => splits.get(local.place) ?? local);
  return rewriteFunction(fn, (instruction, b) => {
    const [place, value] = instruction.args;
    const parts = place?.op === 'variable' ? splits.get(place) : undefined;
    if (!parts) return undefined;
    if (instruction.op === 'load')
      return b.construct(
        place.type,
        parts.map((part) => b.load(part.place)),
      );
    if (instruction.op !== 'store') return parts[constantIndex(instruction)].place;
    for (const [i, part] of parts.entries()) b.store(part.place, b.extract(value, i));
    return null;
  });
}

/** Gives each member of a local struct and each element of a local array a variable of its own. */
export function optSplitVariables(shader: NirShader): boolean {
  let changed = false;
  for (const fn of shader.functions) while (splitOneLevel(fn)) changed = true;
  return changed;
}
