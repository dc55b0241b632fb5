/**
 * Gives a location to each input and output that lacks one. Stages are compiled apart, so they agree only because both
 * count in the order of declaration, whether a variable is used or not.
 */

import { builtinLibrary } from '@tepui/builtins';
import type { CompileOptions, Result, Shader } from '@tepui/compiler';
import { check, exchangedType, locationCount, UNSET, type Variable, withoutArrays } from '@tepui/glsl-ir';
import { type ast, type ParsedShader, parse } from '@tepui/glsl-parser';

/** Stands in until the sizes of the types are known. */
const PLACEHOLDER = 0;

type Mode = 'in' | 'out';

/** The location for a variable's name, or a block's. */
type Locate = (mode: Mode, name: string) => number;

const isBuiltin = ({ name }: { name: string }): boolean => name.startsWith('gl_');

function hasLocation({ qualifiers }: { qualifiers: readonly ast.Qualifier[] }): boolean {
  return qualifiers.some(
    (each) => each.kind === 'layout-qualifier' && each.items.some(({ name }) => name === 'location'),
  );
}

function modeOf(qualifiers: readonly ast.Qualifier[]): Mode | undefined {
  const has = (keyword: Mode): boolean =>
    qualifiers.some((each) => each.kind === 'keyword-qualifier' && each.keyword === keyword);
  return (['in', 'out'] as const).find(has);
}

function locationQualifier({ pos, end }: ast.Span, location: number): ast.LayoutQualifier {
  const value: ast.Literal = { kind: 'literal', type: 'int', value: location, pos, end };
  return { kind: 'layout-qualifier', items: [{ kind: 'layout-item', name: 'location', value, pos, end }], pos, end };
}

function locateItem(item: ast.TopLevel, locate: Locate): ast.TopLevel[] {
  if (item.kind !== 'variables' && item.kind !== 'interface-block') return [item];
  const mode = modeOf(item.qualifiers);
  if (!mode || hasLocation(item)) return [item];
  const qualifiersFor = (named: ast.Span & { name: string }): ast.Qualifier[] => [
    locationQualifier(named, locate(mode, named.name)),
    ...item.qualifiers,
  ];
  if (item.kind === 'interface-block')
    return [
      isBuiltin(item.name) || item.members.some(hasLocation) ? item : { ...item, qualifiers: qualifiersFor(item.name) },
    ];
  if (item.declarators.length === 0 || item.declarators.some(isBuiltin)) return [item];
  return item.declarators.map((each) => ({ ...item, qualifiers: qualifiersFor(each), declarators: [each] }));
}

function checkLocated(parsed: ParsedShader, path: string | undefined, locate: Locate): Result<{ shader: Shader }> {
  const items = parsed.ast.items.flatMap((item) => locateItem(item, locate));
  return check({ ...parsed, ast: { ...parsed.ast, items } }, { builtins: builtinLibrary, path });
}

function keyOf({ mode, name, type }: Variable): string {
  const base = withoutArrays(type);
  return `${mode} ${base.kind === 'struct' && base.isBlock ? base.name : name}`;
}

/** The first location and the count of each run that a variable's own qualifiers claim. */
function claimsOf(variable: Variable, size: number): [first: number, count: number][] {
  const base = withoutArrays(variable.type);
  let next = variable.qualifiers.location;
  if (base.kind !== 'struct' || base.fields.every(({ qualifiers }) => qualifiers.location === UNSET))
    return [[next, size]];
  return base.fields.map(({ qualifiers, type }) => {
    const first = qualifiers.location === UNSET ? next : qualifiers.location;
    next = first + locationCount(type);
    return [first, next - first];
  });
}

function assignLocations({ stage, globals }: Shader, wanted: ReadonlySet<string>): Map<string, number> {
  const sizeOf = (variable: Variable): number => locationCount(exchangedType(stage, variable));
  const locations = new Map<string, number>();
  for (const mode of ['in', 'out']) {
    const variables = globals.filter((variable) => variable.mode === mode && !variable.builtin);
    const claims = variables
      .flatMap((variable) => (wanted.has(keyOf(variable)) ? [] : claimsOf(variable, sizeOf(variable))))
      .sort(([a], [b]) => a - b);
    let next = 0;
    for (const variable of variables.filter((each) => wanted.has(keyOf(each)))) {
      const size = sizeOf(variable);
      for (const [first, count] of claims) if (first < next + size && next < first + count) next = first + count;
      locations.set(keyOf(variable), next);
      next += size;
    }
  }
  return locations;
}

export function compileWithLocations(source: string, options: CompileOptions): Result<{ shader: Shader }> {
  const parsed = parse(source, options);
  if (!parsed.ok) return parsed;
  const wanted = new Set<string>();
  let checked = checkLocated(parsed, options.path, (mode, name) => {
    wanted.add(`${mode} ${name}`);
    return PLACEHOLDER;
  });
  if (checked.ok && wanted.size > 0) {
    const locations = assignLocations(checked.shader, wanted);
    checked = checkLocated(parsed, options.path, (mode, name) => locations.get(`${mode} ${name}`) ?? PLACEHOLDER);
  }
  return { ...checked, diagnostics: [...parsed.diagnostics, ...checked.diagnostics] };
}
