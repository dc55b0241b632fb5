import { builtinType, converts, type Type } from '@tepui/glsl-ir';
import type { Signature, SignatureHelp } from '../answers';
import { builtinOverloads, declare, signatureOf, signatureOfCallee } from '../names/meaning';
import { sitesOf } from '../project/sites';
import type { Workspace } from '../project/workspace';
import { isName } from '../reading/outline';
import { type CursorReading, readToCursor } from '../reading/read-to-cursor';
import { surroundingsOf } from '../reading/surroundings';

interface Candidate {
  readonly signature: Signature;
  /** Undefined for a parameter that takes anything. */
  readonly types: readonly (Type | undefined)[];
}

function untyped(name: string, parameters: readonly string[]): Candidate {
  return { signature: signatureOf(name, parameters), types: parameters.map(() => undefined) };
}

/** The form of a constructor that takes each component by itself. */
function constructorOf(name: string): Candidate[] {
  const type = builtinType(name);
  if (type?.kind !== 'vector') return [];
  return [
    untyped(
      name,
      [...'xyzw'.slice(0, type.rows)].map((component) => `${type.scalar} ${component}`),
    ),
  ];
}

function candidatesFor(name: string, reading: CursorReading, seen: readonly string[] = []): Candidate[] {
  const { parsed, scope } = reading;
  const macro = seen.includes(name) ? undefined : parsed.macros.find((each) => each.name === name);
  if (macro?.parameters) return [untyped(name, macro.parameters)];
  if (macro) return isName(macro.body) ? candidatesFor(macro.body, reading, [...seen, name]) : [];
  const symbol = scope.get(name);
  if (symbol?.kind === 'struct' && symbol.type.kind === 'struct') {
    const { fields } = symbol.type;
    return [{ signature: signatureOf(name, fields.map(declare)), types: fields.map(({ type }) => type) }];
  }
  const callees = [
    ...(symbol?.kind === 'functions' ? symbol.overloads : []),
    ...builtinOverloads(name, parsed.lastLanguage),
  ];
  const byLabel = new Map(callees.map((callee) => [signatureOfCallee(callee).label, callee]));
  const functions = [...byLabel.values()].map((callee) => ({
    signature: signatureOfCallee(callee),
    types: callee.parameters.map(({ type }) => type),
  }));
  return [...functions, ...constructorOf(name)];
}

/** The first with room for the next argument that takes the earlier ones as they are, or else after conversion. */
function bestFit(
  candidates: readonly Candidate[],
  given: readonly (Type | undefined)[],
  reading: CursorReading,
): number {
  const language = reading.parsed.lastLanguage;
  const tests: ((from: Type, to: Type) => boolean)[] = [
    (from, to) => from.name === to.name,
    (from, to) => converts({ language }, from, to),
    () => true,
  ];
  const fitting = tests.map((test) =>
    candidates.findIndex(
      ({ types }) =>
        types.length > given.length &&
        given.every((from, at) => !from || from.kind === 'error' || !types[at] || test(from, types[at])),
    ),
  );
  return fitting.find((index) => index >= 0) ?? 0;
}

export function helpWithSignature(workspace: Workspace, path: string, offset: number): SignatureHelp | undefined {
  const sites = sitesOf(workspace, path, offset);
  const around = sites.length > 0 ? surroundingsOf(sites[0].text, sites[0].offset) : undefined;
  const call = around?.calls.find(({ callee }) => callee);
  if (!around || around.isInComment || !call?.callee) return undefined;
  const { callee, argument, argumentStart } = call;
  const reading = readToCursor(sites, around, argumentStart);
  const parent = reading?.nodes.at(-2);
  // The parenthesis may be that of a function's header.
  if (!reading || (!around.directive && parent?.kind !== 'call')) return undefined;
  const candidates = candidatesFor(callee.text, reading);
  if (candidates.length === 0) return undefined;
  const given =
    parent?.kind === 'call' ? parent.args.slice(0, -1).map((each) => reading.facts.values.get(each)?.type) : [];
  const signatures = candidates.map(({ signature }) => signature);
  return { signatures, activeSignature: bestFit(candidates, given, reading), activeParameter: argument };
}
