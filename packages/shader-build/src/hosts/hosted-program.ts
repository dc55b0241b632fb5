/** What is found in a host file. It is all plain data, which can go to a worker. */
import { type MappedText, sliceText, withoutComments } from '@tepui/base';
import type { Stage } from '@tepui/compiler';
import type { Holder } from '@tepui/engines';
import type { ShaderFile } from '../files/shader-file';

/** Stands in a shader's text for what only the running program knows, such as a `${value}`. */
export const HOLE = '\ufffc';

/** Follows a text that has been through a function which cannot be followed, and which may have changed any of it. */
export const FILTERED = '\ufffb';

/** A macro or a name that starts with this has a value that only the running program knows. */
export const UNKNOWN_NAME = 'TEPUI_UNKNOWN_';

/**
 * What may be put before a shader, beyond what its dialect and its text show. `engine` is `macros` if a dialect is
 * recognised, and otherwise `anything`.
 */
export type Unseen = 'nothing' | 'macros' | 'engine' | 'functions' | 'anything';

export interface HostedShader {
  stage: Stage;
  text: MappedText;
  /** The file that has its entry point, to which its includes are relative. */
  path: string;
  /** Where its entry point is written, which tells one shader from another. A piece of a shader has none. */
  entry?: string;
  holder?: Holder;
  unseen: Unseen;
  /** Macros that the host is seen to set as it runs. */
  laterMacros: readonly string[];
}

export interface HostedProgram {
  /** The stages, as they come out under each answer to the host's conditions. There is at least one. */
  variants: HostedShader[][];
  /** How much is known of its use: 2 for an engine's call, 1 for a property, and 0 for a mark or an import. */
  certainty: number;
  /** For shaders that are only marked: where they are written. */
  literals?: string[];
  /** Whether it is just files that are imported, with no sign of what is done with them. */
  isPlain?: boolean;
}

export interface Findings {
  programs: HostedProgram[];
  /** Where the strings are written that have gone into longer texts, or into calls. */
  used: string[];
  /** How many of the shaders that engines are given here have no text that can be known. */
  unknown: number;
}

/** `main`, and the functions that stand for it in Shadertoy, postprocessing and gl-transitions. */
const ENTRY_POINT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\b(void\s+main(?:Image|Uv|Support)?|vec4\s+transition)\s*\(/g;

export function placeKey(path: string, offset: number): string {
  return `${path}:${offset}`;
}

export function entryOf(text: MappedText): { path: string; key: string } | undefined {
  for (const match of text.text.matchAll(ENTRY_POINT)) {
    const from = match[1] && sliceText(text, match.index, match.index + 1).pieces[0].from;
    if (from)
      return { path: text.origins[from.origin].path, key: placeKey(text.origins[from.origin].path, from.start) };
  }
  return undefined;
}

const SIGNS_OF_STAGES: readonly [Stage, RegExp][] = [
  ['vertex', /\b(?:gl_Position|gl_PointSize|gl_VertexID|mainSupport)\b/],
  ['fragment', /\b(?:gl_Frag\w+|gl_PointCoord|discard|mainImage|mainUv|vec4\s+transition)\b/],
];

/** The stage that a text shows itself to be, if it shows just one. */
export function stageInText(text: string): Stage | undefined {
  const code = withoutComments(text);
  const shown = SIGNS_OF_STAGES.filter(([, sign]) => sign.test(code));
  return shown.length === 1 ? shown[0][0] : undefined;
}

/** How many more blocks a text opens than it closes. */
export function openBlocksOf(text: string): number {
  const code = withoutComments(text);
  return code.split('{').length - code.split('}').length;
}

/** What may come before a shader whose way to the driver is not known, by how whole it looks. */
export function unseenBefore(text: string): Exclude<Unseen, 'engine'> {
  return /#\s*version\b|\bprecision\s+\w+p\s+float\b/.test(withoutComments(text)) ? 'functions' : 'anything';
}

export function filesOf({ variants: [shaders], isPlain }: HostedProgram): ShaderFile[] {
  return shaders.map(({ stage, path, text }) => ({
    stage,
    path,
    source: isPlain ? text.origins[0].source : text.text,
  }));
}

/** Tells whether a shader file is checked where some hosts use it. */
export function heldFiles(findings: readonly Findings[]): (path: string) => boolean {
  const reworked = findings.flatMap(({ programs }) =>
    programs.flatMap(({ literals, isPlain }) => (isPlain ? [] : (literals ?? []))),
  );
  const held = new Set([...findings.flatMap(({ used }) => used), ...reworked]);
  return (path) => held.has(placeKey(path, 0));
}

/** A material may be made with a shader that lacks something, and be given the whole of it before it is drawn. */
function withLaterText(programs: readonly HostedProgram[]): HostedProgram[] {
  const isAssigned = ({ unseen, holder }: HostedShader): boolean =>
    unseen === 'anything' && holder?.property !== undefined;
  const later = new Map(
    programs.flatMap(({ variants }) => variants[0].filter(isAssigned).map(({ entry, text }) => [entry, text.text])),
  );
  const opened = (shader: HostedShader): HostedShader =>
    (later.get(shader.entry) ?? shader.text.text) === shader.text.text ? shader : { ...shader, unseen: 'anything' };
  return programs.map((program) => ({ ...program, variants: program.variants.map((shaders) => shaders.map(opened)) }));
}

/** Of all that some hosts hold, the programs to check: each shader where most is known of it, and each program once. */
export function programsToCheck(findings: readonly Findings[]): HostedProgram[] {
  const used = new Set(findings.flatMap((each) => each.used));
  const programs = findings
    .flatMap((each) => each.programs)
    .filter(({ literals }) => !literals?.some((each) => used.has(each)));
  const weightOf = ({ certainty, variants }: HostedProgram): number => certainty * 2 + variants[0].length;
  const best = new Map<string | undefined, number>();
  for (const program of programs)
    for (const { entry } of program.variants[0]) best.set(entry, Math.max(best.get(entry) ?? 0, weightOf(program)));
  const seen = new Set<string>();
  return withLaterText(programs).filter((program) => {
    const [shaders] = program.variants;
    if (shaders.every(({ entry }) => entry && (best.get(entry) ?? 0) > weightOf(program))) return false;
    const key = JSON.stringify(shaders.map(({ text, ...rest }) => [text.text, program.literals, rest]));
    return !seen.has(key) && seen.add(key);
  });
}
