/** What a change to a package's API reports asks of its version. */
import { major } from 'semver';

/** A package at one commit. */
export interface Snapshot {
  version: string;
  /** The text of each entry's API report, by its file name. */
  reports: ReadonlyMap<string, string>;
}

const DECLARATION =
  /^export (?:abstract )?(?:class|const enum|const|enum|function|interface|let|namespace|type) (\w+)|^export \{ (?:\w+ as )?(\w+) \}/;
const MEMBER = /^ {4}(?:(?:readonly|static|get) )*(\w+)\??[:(<]/;

/** What a report exports, and the members of its interfaces and classes as `Type.member`. */
function namesIn(report: string): Set<string> {
  const names = new Set<string>();
  let owner: string | undefined;
  for (const line of report.split('\n')) {
    if (/^\S/.test(line)) owner = DECLARATION.exec(line)?.slice(1).find(Boolean);
    const member = MEMBER.exec(line)?.[1];
    if (owner) names.add(member ? `${owner}.${member}` : owner);
  }
  return names;
}

/** `bumps` are those of the changesets that were added after `released`. */
export function findVersionFault(released: Snapshot, now: Snapshot, bumps: readonly string[]): string | undefined {
  const lost = [...released.reports].flatMap(([file, report]) => {
    const kept = namesIn(now.reports.get(file) ?? '');
    return [...namesIn(report)].filter((name) => !kept.has(name));
  });
  if (lost.length > 0 && !bumps.includes('major') && major(now.version) <= major(released.version))
    return `has lost ${lost.join(', ')}, which needs a major changeset`;
  const files = [...released.reports.keys(), ...now.reports.keys()];
  const differs = files.some((file) => released.reports.get(file) !== now.reports.get(file));
  if (differs && bumps.length === 0 && now.version === released.version) return 'has another API, and no changeset';
  return undefined;
}
