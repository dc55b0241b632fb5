import { type BuiltinSignature, sameType, type Type } from '@tepui/glsl-ir';
import { defineAtomic } from './functions/atomic';
import { defineCommon } from './functions/common';
import { defineExponential } from './functions/exponential';
import { defineFloatBits } from './functions/float-bits';
import { defineFragment } from './functions/fragment';
import { defineGeometric } from './functions/geometric';
import { defineGeometryStage } from './functions/geometry-stage';
import { defineInteger } from './functions/integer';
import { defineInvocation } from './functions/invocation';
import { defineMatrix } from './functions/matrix';
import { defineNoise } from './functions/noise';
import { definePacking } from './functions/packing';
import { defineRelational } from './functions/relational';
import { defineTrigonometric } from './functions/trigonometric';
import type { Row, Table } from './row';
import { makeSignatures } from './signatures';
import { defineImages } from './textures/images';
import { defineLegacy } from './textures/legacy';
import { defineQueries } from './textures/queries';
import { defineSampling } from './textures/sampling';
import { defineTexelAccess } from './textures/texel-access';

interface Entry {
  readonly sources: (() => Row[])[];
  signatures: BuiltinSignature[] | undefined;
}

const SECTIONS = [
  defineTrigonometric,
  defineExponential,
  defineCommon,
  defineFloatBits,
  definePacking,
  defineGeometric,
  defineMatrix,
  defineRelational,
  defineInteger,
  defineQueries,
  defineSampling,
  defineTexelAccess,
  defineLegacy,
  defineAtomic,
  defineImages,
  defineGeometryStage,
  defineFragment,
  defineNoise,
  defineInvocation,
];

function makeEntries(): Map<string, Entry> {
  const made = new Map<string, Entry>();
  const defer: Table['defer'] = (name, makeRows) => {
    const entry = made.get(name);
    if (entry) entry.sources.push(makeRows);
    else made.set(name, { sources: [makeRows], signatures: undefined });
  };
  const define: Table['define'] = (names, returns, parameters, families, traits) => {
    const makeRows = (): Row[] => [
      { returns, parameters, families, ...(typeof traits === 'function' ? { body: traits } : traits) },
    ];
    for (const name of names.split(' ')) defer(name, makeRows);
  };
  for (const defineSection of SECTIONS) defineSection({ define, defer });
  return made;
}

let entries: Map<string, Entry> | undefined;

/** A few of these, such as `textureCubeProj`, turn out to have no overloads. */
export function functionNames(): string[] {
  entries ??= makeEntries();
  return [...entries.keys()];
}

export function overloads(name: string): readonly BuiltinSignature[] | undefined {
  entries ??= makeEntries();
  const entry = entries.get(name);
  if (!entry) return undefined;
  entry.signatures ??= makeSignatures(
    name,
    entry.sources.flatMap((makeRows) => makeRows()),
    findSignature,
  );
  return entry.signatures.length > 0 ? entry.signatures : undefined;
}

/** The overload with exactly these parameter types, whichever versions have it. */
export function findSignature(name: string, parameterTypes: readonly Type[]): BuiltinSignature | undefined {
  return overloads(name)?.find(
    ({ parameters }) =>
      parameters.length === parameterTypes.length &&
      parameters.every(({ type }, i) => sameType(type, parameterTypes[i])),
  );
}
