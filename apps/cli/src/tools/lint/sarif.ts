/** SARIF 2.1.0, as code scanning services read it. */
import { isAbsolute, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Diagnostic, Location } from '@tepui/compiler';
import { type Fix, LINT_RULES } from '@tepui/language-service';
import { version } from '../../../package.json';

const ROOT = 'SRCROOT';

function artifactOf(path: string): object {
  const below = relative('.', path).replaceAll('\\', '/');
  if (below.startsWith('../') || isAbsolute(below)) return { uri: pathToFileURL(path).href };
  return { uri: below.split('/').map(encodeURIComponent).join('/'), uriBaseId: ROOT };
}

function placeOf({ path, line, column, endLine, endColumn }: Location): object {
  return { artifactLocation: artifactOf(path), region: { startLine: line, startColumn: column, endLine, endColumn } };
}

/** Braces would be taken for placeholders. */
function messageOf(text: string): object {
  return { text: text.replace(/[{}]/g, '$&$&') };
}

function fixOf({ title, edits }: Fix): object {
  const replacements = edits.map(({ start, end, text }) => ({
    deletedRegion: { charOffset: start, charLength: end - start },
    insertedContent: { text },
  }));
  return {
    description: messageOf(title),
    artifactChanges: [{ artifactLocation: artifactOf(edits[0].path), replacements }],
  };
}

/** Such a name as `<chunk>` is no file. */
function isInFile(location: Location | undefined): location is Location {
  return location !== undefined && !location.path.startsWith('<');
}

type Entry = Diagnostic & { fixes?: readonly Fix[] };

function resultOf({ severity, code, message, location, notes, fixes = [] }: Entry): object {
  const help = notes.flatMap((note) => (note.location ? [] : note.message));
  return {
    ruleId: code,
    level: severity,
    message: messageOf([message, ...help].join('\n')),
    locations: isInFile(location) ? [{ physicalLocation: placeOf(location) }] : [],
    relatedLocations: notes.flatMap((note, id) =>
      isInFile(note.location) ? { id, physicalLocation: placeOf(note.location), message: messageOf(note.message) } : [],
    ),
    fixes: isInFile(location) ? fixes.map(fixOf) : [],
  };
}

export function sarifOf(entries: readonly Entry[], executionSuccessful: boolean): object {
  const rules = LINT_RULES.map(({ code, level, reason }) => ({
    id: code,
    shortDescription: { text: reason },
    defaultConfiguration: level === 'off' ? { enabled: false } : { level },
  }));
  const results = new Map(entries.map(resultOf).map((result) => [JSON.stringify(result), result]));
  const run = {
    tool: { driver: { name: 'tepui', version, rules } },
    invocations: [{ executionSuccessful }],
    originalUriBaseIds: { [ROOT]: { uri: pathToFileURL('./').href } },
    columnKind: 'utf16CodeUnits',
    results: [...results.values()],
  };
  return { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
}
