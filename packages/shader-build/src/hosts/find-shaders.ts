/** Finds the shaders in a host's text. It reads nothing itself, so it serves for text that is not saved too. */
import { appendTo, getOrMake } from '@tepui/base';
import type { TextFile } from '../files/read';
import {
  entryOf,
  type Findings,
  type HostedProgram,
  type HostedShader,
  stageInText,
  unseenBefore,
} from './hosted-program';
import { findLaterChanges, type LaterChanges } from './later-changes';
import { importedShaders, type Marked, markedElements, markedStrings } from './marks';
import { createRun } from './script/evaluate';
import { type ImportResolver, Imports } from './script/imports';
import { type Module, parseModule } from './script/module';
import { lazily, literalsIn, type Run, topFrame } from './script/run';
import type { Node } from './script/tree';
import { objectOf, trimmedStart, type Value } from './script/values';
import { elementUses, maybeSite, type Use, usesAt } from './uses';

export type { ImportResolver };

/** Each is tried true and false, with the others true. */
const MOST_CONDITIONS = 6;

/** The uses of one group, under each answer to the conditions that were met. */
type Answers = Map<string, Use[]>;

class Finder {
  private readonly imports: Imports;
  private readonly groups = new Map<string, Answers>();
  private readonly used = new Set<string>();
  private readonly changes = new Map<Module, (site: Node) => LaterChanges>();

  constructor(
    private readonly module: Module,
    resolve: ImportResolver,
  ) {
    this.imports = new Imports(resolve, module);
  }

  find(): Findings {
    const frame = topFrame(this.module);
    for (const node of this.module.tree.nodes) if (maybeSite(node)) this.read((run) => usesAt(run, frame, node));
    for (const { name, attributes } of this.module.elements) {
      const [site] = attributes.values();
      const valuesIn = (run: Run): Value =>
        objectOf([...attributes].map(([key, node]) => [key, lazily(run, frame, node)]));
      if (site) this.read((run) => elementUses(frame, site, name, valuesIn(run)));
    }
    const placed = [...this.groups.values()].flatMap((answers) => this.programsOf(answers));
    const marked = [
      ...markedStrings(
        this.module,
        () => createRun(this.imports),
        (literal) => this.used.add(literal),
      ),
      ...markedElements(this.module),
      ...importedShaders(this.module, createRun(this.imports)),
    ].filter(({ literal }) => !this.used.has(literal));
    return { programs: [...placed, ...pairMarked(marked)], used: [...this.used], unknown: this.countUnknown() };
  }

  private read(usesIn: (run: Run) => Use[]): void {
    const attempt = (denied: string[]): Run => {
      const run = createRun(this.imports, new Set(denied));
      const uses = usesIn(run);
      for (const use of uses)
        appendTo(
          getOrMake(this.groups, use.group, () => new Map()),
          denied.join('\0'),
          use,
        );
      for (const { text } of uses) for (const literal of text ? literalsIn(run, text) : []) this.used.add(literal);
      return run;
    };
    const asked = [...attempt([]).asked].slice(0, MOST_CONDITIONS);
    for (const condition of asked) attempt([condition]);
    if (asked.length > 1) attempt(asked);
  }

  /** A place in a helper counts only if no call has brought a shader there. */
  private countUnknown(): number {
    const uses = [...this.groups.values()].flatMap((answers) => answers.get('') ?? []);
    const reached = new Set(
      uses.flatMap(({ site, text, stage, isReached }) =>
        text || isReached ? [`${site.start} ${stage}`, `${site.start} undefined`] : [],
      ),
    );
    const unknown = uses
      .filter(({ module, text }) => !text && module === this.module)
      .map(({ site, stage }) => `${site.start} ${stage}`);
    return new Set(unknown.filter((key) => !reached.has(key))).size;
  }

  private shaderOf({ module, site, stage, text, holder, unseen }: Use): HostedShader[] {
    const entry = text && entryOf(text);
    if (!text || !entry) return [];
    const later = getOrMake(this.changes, module, () => findLaterChanges(module))(site);
    const own = unseen === 'unfollowed' ? unseenBefore(text.text) : unseen;
    const isExact = unseen === 'nothing';
    return [
      {
        stage: stage ?? stageInText(text.text) ?? 'fragment',
        // Only the driver itself minds blank lines before `#version`.
        text: isExact ? text : trimmedStart(text),
        path: entry.path,
        entry: entry.key,
        holder,
        unseen: isExact || own === 'anything' ? own : (later.unseen ?? own),
        laterMacros: later.macros,
      },
    ];
  }

  /** Answers that lead to the same entry points give variants of one program. */
  private programsOf(answers: Answers): HostedProgram[] {
    const programs = new Map<string, HostedProgram>();
    const add = (shaders: HostedShader[], certainty: number): void => {
      const key = shaders.map(({ entry }) => entry).join(' ');
      const { variants } = getOrMake(programs, key, () => ({ variants: [], certainty }));
      const spell = (each: readonly HostedShader[]): string =>
        JSON.stringify(each.map(({ text, holder }) => [text.text, holder]));
      if (variants.every((variant) => spell(variant) !== spell(shaders))) variants.push(shaders);
    };
    for (const uses of answers.values()) {
      const shaders = uses.flatMap((use) => this.shaderOf(use));
      const certainty = Math.min(...uses.map((use) => use.certainty));
      // Two conditions may be one in truth, so a pair that only one of them makes may never be drawn.
      const isSure = uses.length === 2 && (answers.size <= 2 || !choosesBoth(answers));
      const pair = isSure ? asPair(shaders, (each) => each) : undefined;
      if (pair) add(pair, certainty);
      else for (const shader of shaders) add([shader], certainty);
    }
    return [...programs.values()];
  }
}

function choosesBoth(answers: Answers): boolean {
  const uses = [...answers.values()].flat();
  const choices = (wanted: string): number =>
    new Set(uses.flatMap(({ stage, text }) => (stage === wanted && text ? [entryOf(text)?.key] : []))).size;
  return choices('vertex') > 1 && choices('fragment') > 1;
}

/** The vertex and the fragment shader, if those are all that there is. */
function asPair<Item>(items: readonly Item[], shaderOf: (item: Item) => HostedShader): Item[] | undefined {
  const pair = ['vertex', 'fragment'].flatMap((stage) =>
    items.filter((item) => shaderOf(item).stage === stage).slice(0, 1),
  );
  return items.length === 2 && pair.length === 2 ? pair : undefined;
}

function programOf(marked: readonly Marked[]): HostedProgram {
  const [shaders, literals] = [marked.map(({ shader }) => shader), marked.map(({ literal }) => literal)];
  return { variants: [shaders], certainty: 0, literals, isPlain: marked.every(({ isFile }) => isFile) };
}

/** Stages belong together if their names say so, or if they are the only two files that a module imports. */
function pairMarked(marked: readonly Marked[]): HostedProgram[] {
  const onlyFiles = asPair(
    marked.filter(({ isFile }) => isFile),
    ({ shader }) => shader,
  );
  const groups = new Map<unknown, Marked[]>();
  for (const each of marked)
    appendTo(
      groups,
      onlyFiles?.includes(each) ? onlyFiles : each.base === undefined ? each : `${each.isFile} ${each.base}`,
      each,
    );
  return [...groups.values()].flatMap((group): HostedProgram[] => {
    const pair = asPair(group, ({ shader }) => shader);
    return [...(pair ? [pair] : []), ...group.map((each) => [each])].map(programOf);
  });
}

export function findInModule(module: Module, resolve: ImportResolver): Findings {
  return new Finder(module, resolve).find();
}

/** Throws an `InputError` if the host cannot be parsed. */
export function findShaders(host: TextFile, resolve: ImportResolver): Findings {
  return findInModule(parseModule(host), resolve);
}
