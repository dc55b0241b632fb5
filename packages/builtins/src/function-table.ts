import { appendTo, getOrMake, lazy } from '@tepui/base';
import { type BuiltinSignature, expectOwnType, isSized, sameType, type Type } from '@tepui/glsl-ir';
import type { Row, Table } from './row';
import { makeSignatures } from './signatures';

export type FunctionSection = (table: Table) => void;

export interface FunctionTable {
  /** A few of these, such as `textureCubeProj`, turn out to have no overloads. */
  names(): string[];
  overloads(name: string): readonly BuiltinSignature[] | undefined;
  /** Those that `overloads` leaves out, which all take a sized scalar. */
  sizedOverloads(name: string): readonly BuiltinSignature[];
  /** The overload with exactly these parameter types, whichever versions have it. */
  find(name: string, parameterTypes: readonly Type[]): BuiltinSignature | undefined;
}

/** For each name, what makes its rows. */
function listRowMakers(sections: readonly FunctionSection[]): ReadonlyMap<string, (() => Row[])[]> {
  const made = new Map<string, (() => Row[])[]>();
  const defer: Table['defer'] = (name, makeRows) => appendTo(made, name, makeRows);
  const define: Table['define'] = (names, returns, parameters, families, traits) => {
    const makeRows = (): Row[] => [
      { returns, parameters, families, ...(typeof traits === 'function' ? { body: traits } : traits) },
    ];
    for (const name of names.split(' ')) defer(name, makeRows);
  };
  for (const defineSection of sections) defineSection({ define, defer });
  return made;
}

/** The functions that the sections define, after those of `base`, whose signatures it shares. */
export function createFunctionTable(sections: readonly FunctionSection[], base?: FunctionTable): FunctionTable {
  const rowMakers = lazy(() => listRowMakers(sections));
  const signaturesByName = new Map<string, readonly BuiltinSignature[]>();
  const sizedByName = new Map<string, readonly BuiltinSignature[]>();

  function makeOverloads(name: string): readonly BuiltinSignature[] | undefined {
    const makers = rowMakers().get(name);
    const inherited = base?.overloads(name);
    if (!makers && !inherited) return undefined;
    const rows = makers?.flatMap((makeRows) => makeRows()) ?? [];
    const signatures = [...(inherited ?? []), ...makeSignatures(name, rows, find)];
    signaturesByName.set(name, signatures);
    return signatures;
  }

  function overloads(name: string): readonly BuiltinSignature[] | undefined {
    const signatures = signaturesByName.get(name) ?? makeOverloads(name);
    return signatures?.length ? signatures : undefined;
  }

  function sizedOverloads(name: string): readonly BuiltinSignature[] {
    const makers = rowMakers().get(name);
    if (!makers) return base?.sizedOverloads(name) ?? [];
    return getOrMake(sizedByName, name, () => {
      const rows = makers
        .flatMap((makeRows) => makeRows())
        .map((row) => ({ ...row, families: row.families.flatMap(({ sized }) => sized?.() ?? []) }));
      return [...(base?.sizedOverloads(name) ?? []), ...makeSignatures(name, rows, find)];
    });
  }

  function find(name: string, parameterTypes: readonly Type[]): BuiltinSignature | undefined {
    const fits = ({ parameters }: BuiltinSignature): boolean =>
      parameters.length === parameterTypes.length &&
      parameters.every((parameter, i) => sameType(parameter.type, parameterTypes[i]));
    const found =
      overloads(name)?.find(fits) ?? (parameterTypes.some(isSized) ? sizedOverloads(name).find(fits) : undefined);
    if (!found) for (const type of parameterTypes) expectOwnType(type, 'a type');
    return found;
  }

  return {
    names: () => [...new Set([...(base?.names() ?? []), ...rowMakers().keys()])],
    overloads,
    sizedOverloads,
    find,
  };
}
