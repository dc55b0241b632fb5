import { appendTo, getOrMake, lazy } from '@tepui/base';
import { type BuiltinSignature, expectOwnType, sameType, type Type } from '@tepui/glsl-ir';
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

/** For each name, what makes its rows. */
const rowMakers = /* @__PURE__ */ lazy((): ReadonlyMap<string, (() => Row[])[]> => {
  const made = new Map<string, (() => Row[])[]>();
  const defer: Table['defer'] = (name, makeRows) => appendTo(made, name, makeRows);
  const define: Table['define'] = (names, returns, parameters, families, traits) => {
    const makeRows = (): Row[] => [
      { returns, parameters, families, ...(typeof traits === 'function' ? { body: traits } : traits) },
    ];
    for (const name of names.split(' ')) defer(name, makeRows);
  };
  for (const defineSection of SECTIONS) defineSection({ define, defer });
  return made;
});

const signaturesByName = new Map<string, readonly BuiltinSignature[]>();

/** A few of these, such as `textureCubeProj`, turn out to have no overloads. */
export function functionNames(): string[] {
  return [...rowMakers().keys()];
}

export function overloads(name: string): readonly BuiltinSignature[] | undefined {
  const makers = rowMakers().get(name);
  const signatures =
    makers &&
    getOrMake(signaturesByName, name, () =>
      makeSignatures(
        name,
        makers.flatMap((makeRows) => makeRows()),
        findSignature,
      ),
    );
  return signatures?.length ? signatures : undefined;
}

/** The overload with exactly these parameter types, whichever versions have it. */
export function findSignature(name: string, parameterTypes: readonly Type[]): BuiltinSignature | undefined {
  const found = overloads(name)?.find(
    (signature) =>
      signature.parameters.length === parameterTypes.length &&
      signature.parameters.every((parameter, i) => sameType(parameter.type, parameterTypes[i])),
  );
  if (!found) for (const type of parameterTypes) expectOwnType(type, 'a type');
  return found;
}
