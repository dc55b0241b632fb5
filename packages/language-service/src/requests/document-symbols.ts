import type { ast, TolerantParse } from '@tepui/glsl-parser';
import type { DocumentSymbol, NameKind } from '../answers';
import { kindOf, summarise } from '../names/meaning';
import { type Occurrence, occurrencesOf } from '../names/occurrences';
import { writtenTextOf } from '../names/written-text';
import { withAllBranches } from '../project/analysis';
import type { Workspace } from '../project/workspace';
import type { Reading } from '../reading/read-shader';

function symbolsOf(reading: Reading, parsed: TolerantParse, path: string): DocumentSymbol[] {
  const declared = new Map<number, Occurrence>();
  for (const each of occurrencesOf(reading)) if (each.isDeclaration) declared.set(each.pos, each);
  const structNames = [...declared.values()].filter(({ meaning }) => meaning.kind === 'struct');
  const structs = new Map(structNames.map(({ meaning, pos }) => [meaning.kind === 'struct' && meaning.type.pos, pos]));

  const symbol = (namePos: number | undefined, whole: ast.Span, children: DocumentSymbol[] = []): DocumentSymbol[] => {
    const occurrence = namePos === undefined ? undefined : declared.get(namePos);
    if (occurrence?.place?.path !== path) return children;
    const { name, meaning, place } = occurrence;
    const { start, end } = reading.texts.placeOf(parsed.locator, whole.pos, whole.end) ?? place;
    const range = { start: Math.min(start, place.start), end: Math.max(end, place.end) };
    const kind: NameKind = kindOf(meaning);
    const nameRange = { start: place.start, end: place.end };
    return [{ name, kind, detail: summarise(name, meaning, parsed.lastLanguage) ?? '', range, nameRange, children }];
  };
  const ofVariables = (node: ast.VariableDeclaration): DocumentSymbol[] => {
    const { type, declarators } = node;
    const struct = type.members ? symbol(structs.get(type.pos), type, type.members.flatMap(ofVariables)) : [];
    const isAlone = declarators.length === 1 && !type.members;
    return [...struct, ...declarators.flatMap((each) => symbol(each.pos, isAlone ? node : each))];
  };
  const ofItem = (node: ast.TopLevel): DocumentSymbol[] => {
    if (node.kind === 'function') return symbol(node.name.pos, node);
    if (node.kind === 'variables') return ofVariables(node);
    if (node.kind !== 'interface-block') return [];
    const block = symbol(node.name.pos, node, node.members.flatMap(ofVariables));
    return node.instance ? [...block, ...symbol(node.instance.pos, node.instance)] : block;
  };
  const macros = [...writtenTextOf(parsed).defines.values()]
    .flat()
    .flatMap(({ name, file, directive: { start, end } }) =>
      symbol(name.start, { pos: file.base + start, end: file.base + end }),
    );
  return [...parsed.ast.items.flatMap(ofItem), ...macros];
}

/** Those of every branch. Where the shader as it is compiled has one, that says more of it. */
export function listSymbols(workspace: Workspace, path: string): DocumentSymbol[] {
  const readings = workspace.readingsOf(path);
  const all = [...readings.map(withAllBranches), ...readings].flatMap((reading) =>
    reading.parsed ? symbolsOf(reading, reading.parsed, path) : [],
  );
  const distinct = new Map(all.map((each) => [each.nameRange.start, each]));
  return [...distinct.values()].sort((a, b) => a.nameRange.start - b.nameRange.start);
}
