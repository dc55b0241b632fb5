import { type Diagnostic, getOrMake, locateText, mappedFile, sliceText } from '@tepui/base';
import type { Place, PlacedDiagnostic } from '../answers';
import type { CheckedShader, Finding } from '../host';
import { mergeFindings } from '../lint/merge-findings';
import { runRules } from '../lint/run-rules';
import { writtenTextOf } from '../names/written-text';
import type { Analysis } from '../project/analysis';
import type { Workspace } from '../project/workspace';
import { includeLinesOf } from '../reading/include-lines';
import type { Reading } from '../reading/read-shader';
import { comparePlaces, isMadeUpPath, placeKey } from '../reading/text-map';
import { fixesFor } from './quick-fixes';

interface Report {
  readonly diagnostic: PlacedDiagnostic;
  /** The shader that has it, unless it is of the whole program. */
  readonly reading?: Reading;
}

/** Where the text of a shader begins, which takes what has no place of its own. */
function homeOf({ job: { shader } }: Reading): Place {
  const { path, source } = shader;
  const span = typeof source === 'string' ? undefined : source.pieces.find(({ from }) => from)?.from;
  if (!span || typeof source === 'string') return { path, start: 0, end: 0 };
  return { path: source.origins[span.origin].path, start: span.start, end: span.start };
}

function placed({ readings }: Analysis, finding: Finding, home: Place): PlacedDiagnostic {
  const placeAt = ({ location }: Pick<Diagnostic, 'location'>): Place | undefined =>
    readings.map(({ texts }) => texts.placeAt(location)).find(Boolean);
  const notes = finding.notes.map((note) => (placeAt(note) ? { ...note, place: placeAt(note) } : note));
  return { ...finding, place: placeAt(finding) ?? home, notes, fixes: finding.fixes ?? [] };
}

function checkedShader({ shader, parsed, errorCount, facts, texts }: Reading): CheckedShader[] {
  if (!shader || !parsed || errorCount > 0) return [];
  return [
    {
      shader,
      ast: parsed.ast,
      valueOf: (node) => facts.values.get(node),
      placeOf: (pos, end) => texts.placeOf(parsed.locator, pos, end),
      isFromMacro: (pos) => writtenTextOf(parsed).uses.has(pos),
    },
  ];
}

function lintByHost(workspace: Workspace, analysis: Analysis): readonly Finding[] {
  const { setup, dialect, readings } = analysis;
  const shaders = workspace.host.lint ? readings.flatMap(checkedShader) : [];
  if (shaders.length === 0) return [];
  const read = (path: string): string | undefined =>
    readings.find(({ texts }) => texts.files.has(path))?.texts.files.get(path);
  return workspace.host.lint?.({ setup, dialect, shaders, program: analysis.linking().program, read }) ?? [];
}

function lint(workspace: Workspace, analysis: Analysis): readonly Finding[] {
  const levels = analysis.setup.lintLevels ?? workspace.host.lintLevels ?? {};
  const findings = [...(levels ? runRules(analysis, levels) : []), ...lintByHost(workspace, analysis)];
  return findings.filter(({ location: at }) => at && !isMadeUpPath(at.path) && !workspace.isDependency(at.path));
}

function report(workspace: Workspace, analysis: Analysis): Report[] {
  const { readings, setup } = analysis;
  const home = homeOf(readings[readings.length - 1]);
  const ofShader = (reading: Reading, each: Diagnostic): Report => {
    const diagnostic = placed(analysis, each, isMadeUpPath(reading.job.shader.path) ? home : homeOf(reading));
    return { diagnostic: { ...diagnostic, fixes: fixesFor(diagnostic, reading) }, reading };
  };
  const ofHost = (each: Diagnostic): Report => {
    const diagnostic = placed(analysis, each, home);
    const isSame = ({ code, location }: Diagnostic): boolean =>
      code === each.code && JSON.stringify(location) === JSON.stringify(each.location);
    const reading = readings.find(({ diagnostics }) => diagnostics.some(isSame));
    return reading ? ofShader(reading, each) : { diagnostic };
  };
  const ofShaders =
    setup.diagnostics?.map(ofHost) ??
    readings.flatMap((reading) => reading.diagnostics.map((each) => ofShader(reading, each)));
  const ofProgram = [...(setup.diagnostics ? [] : analysis.linking().diagnostics), ...lint(workspace, analysis)];
  const all = [...ofShaders, ...ofProgram.map((each) => ({ diagnostic: placed(analysis, each, home) }))];
  return all.filter(({ diagnostic }) => setup.keeps?.(diagnostic) ?? true);
}

/** The same diagnostic at another place, with a note on where it lies. */
function shownAt(workspace: Workspace, diagnostic: PlacedDiagnostic, place: Place, message: string): PlacedDiagnostic {
  const file = mappedFile(place.path, workspace.read(place.path) ?? '');
  const origin = { message, location: diagnostic.location, place: diagnostic.place };
  const own = diagnostic.notes.find((note) => note.place === place);
  const notes = [origin, ...diagnostic.notes.filter((note) => note !== own)];
  const location = locateText(sliceText(file, place.start, place.end));
  return { ...diagnostic, place, location, label: own?.message, notes, fixes: [] };
}

/** The `#include` in a file through which another file came in. */
function includeLineOf(reading: Reading, included: string, path: string): Place | undefined {
  const lines = includeLinesOf(reading);
  const chain = new Set([included]);
  for (const file of chain) {
    const place = lines.find((line) => line.included === file)?.place;
    if (place?.path === path) return place;
    if (place) chain.add(place.path);
  }
  return undefined;
}

/** An error that lies elsewhere still shows at the `#include` that leads to it, or at its side of a mismatch. */
function seenFrom(workspace: Workspace, path: string, { diagnostic, reading }: Report): PlacedDiagnostic[] {
  if (diagnostic.place.path === path) return [diagnostic];
  if (diagnostic.severity !== 'error') return [];
  const place = reading
    ? includeLineOf(reading, diagnostic.place.path, path)
    : diagnostic.notes.find((note) => note.place?.path === path)?.place;
  return place ? [shownAt(workspace, diagnostic, place, diagnostic.label ?? 'the error is here')] : [];
}

function distinct(all: readonly PlacedDiagnostic[]): PlacedDiagnostic[] {
  // Each shader that includes a file finds the same faults in it.
  const byKey = new Map(all.map((each) => [`${placeKey(each.place)} ${each.code} ${each.message}`, each]));
  return [...byKey.values()].sort((a, b) => comparePlaces(a.place, b.place));
}

export function diagnoseProgram(workspace: Workspace, analysis: Analysis): PlacedDiagnostic[] {
  return distinct(report(workspace, analysis).map(({ diagnostic }) => diagnostic));
}

const reports = new WeakMap<Analysis, Report[]>();

export function diagnose(workspace: Workspace, path: string): PlacedDiagnostic[] {
  const all = workspace.programsOf(path).map((analysis) => {
    const own = getOrMake(reports, analysis, () => report(workspace, analysis));
    const included = new Set(analysis.readings.flatMap(({ inclusions }) => inclusions.map((each) => each.path)));
    return { diagnostics: own.flatMap((each) => seenFrom(workspace, path, each)), included };
  });
  return distinct(mergeFindings(all));
}
