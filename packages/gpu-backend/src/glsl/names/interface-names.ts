/** Names what the host or more than one stage sees. */

import { getOrMake, type Reporter } from '@tepui/base';
import type { StructType, Variable } from '@tepui/glsl-ir';
import { blockOf } from '@tepui/glsl-ir';
import type { Language, Stage } from '@tepui/glsl-parser';
import type { NirVariable } from '@tepui/nir';
import type { GlslNames, GlslOptions } from '../options';
import { matchVaryings } from '../passes/fit-interfaces';
import type { ShapedStage } from '../shape-stage';
import { readableSupply, shortSupply } from './name-supply';
import { isForbiddenIn, isReserved } from './reserved';
import { declarationOf, hasOwnName, nameStructs, standInName, structsIn } from './struct-names';

export interface InterfaceNames {
  /** For a block, the name of the block and not of its instance. */
  readonly variables: Map<NirVariable, string>;
  /** The structs that are part of an interface, whose members keep their names. */
  readonly structs: Map<StructType, string>;
}

export function roleOf(variable: NirVariable | Variable, stage: Stage): keyof GlslNames | undefined {
  const { mode, builtin } = variable;
  if (builtin) return undefined;
  if (mode === 'in') return stage === 'vertex' ? 'attributes' : 'varyings';
  if (mode === 'out') return stage === 'fragment' ? 'outputs' : 'varyings';
  if (mode !== 'uniform' && mode !== 'buffer') return undefined;
  return blockOf(variable) ? 'blocks' : 'uniforms';
}

/** The declarations, in one or more stages, of one thing. */
interface Group {
  readonly name: string;
  readonly variables: NirVariable[];
  readonly stage: ShapedStage;
  isBound: boolean;
  references: number;
}

function groupDeclarations(
  stages: readonly ShapedStage[],
  matches: ReturnType<typeof matchVaryings>,
  separable: boolean,
  mangle: boolean,
): Group[] {
  const groups = new Map<string | NirVariable, Group>();
  const feeders = new Map(matches.map(([output, input]) => [input, output]));
  for (const stage of stages) {
    const { shader, survey } = stage;
    for (const variable of shader.globals) {
      const role = roleOf(variable, shader.stage);
      if (!role) continue;
      const block = blockOf(variable);
      const name = block?.name ?? variable.name;
      const isVarying = role === 'varyings';
      const key =
        role === 'uniforms' || role === 'blocks'
          ? `${role} ${variable.mode} ${name}`
          : (!separable && feeders.get(variable)) || variable;
      const group = groups.get(key) ?? { name, variables: [], stage, isBound: false, references: 0 };
      groups.set(key, group);
      group.variables.push(variable);
      group.references += 1 + (survey.references.get(variable) ?? 0);
      group.isBound ||= isVarying ? separable || (variable.feedback.length > 0 && !mangle) : !mangle;
    }
  }
  return [...groups.values()];
}

function isLegal(name: string, language: Language): boolean {
  return /^(?!gl_)[A-Za-z_]\w*$/.test(name) && !isForbiddenIn(name, language);
}

/** The names that a stage's blocks put at global scope, since they have no instance name. */
export function bareMembers(globals: readonly NirVariable[]): string[] {
  return globals.flatMap(
    (variable) => (variable.name === '' && blockOf(variable)?.fields.map(({ name }) => name)) || [],
  );
}

/** Code that is written apart will match these structs by their names. They are given by `declarationOf`. */
function nameMatchedStructs(
  groups: readonly Group[],
  isAll: boolean,
  taken: ReadonlySet<string>,
  reporter: Reporter,
): Map<string, string> {
  const names = new Map<string, string>();
  const standIns = new Set<string>();
  for (const { variables, stage } of groups) {
    const matched = variables.filter(({ mode }) => isAll || mode === 'in' || mode === 'out');
    for (const struct of matched.flatMap(({ type }) => [...structsIn(type)])) {
      getOrMake(names, declarationOf(struct), () => {
        // The shaders that make up a stage each have names of their own for structs.
        const isTaken = stage.shader.globals.some(
          (variable) => roleOf(variable, stage.shader.stage) && (blockOf(variable) ?? variable).name === struct.name,
        );
        if (!isTaken && isLegal(struct.name, stage.target.language)) return struct.name;
        let name = standInName(struct);
        for (let n = 1; taken.has(name) || standIns.has(name); n++) name = `${standInName(struct)}${n}`;
        standIns.add(name);
        const fault = hasOwnName(struct)
          ? `'${struct.name}' is ${isTaken ? 'also the name of a variable' : 'reserved in the new version'}`
          : 'this struct needs a name';
        reporter.locator = stage.shader.locator;
        reporter.warning(
          'renamed-interface',
          `${fault}, so the stages that match it must now call it '${name}'`,
          struct.pos,
        );
        return name;
      });
    }
  }
  return names;
}

export function nameInterface(
  stages: readonly ShapedStage[],
  { keepsVaryings: separable, keepsStructs }: { keepsVaryings: boolean; keepsStructs: boolean },
  { minify, mangle }: GlslOptions,
  reporter: Reporter,
): InterfaceNames {
  const matches = stages.slice(1).flatMap(({ shader }, i) => matchVaryings(stages[i].shader, shader));
  const groups = groupDeclarations(stages, matches, separable, minify === true && mangle === true);
  const staying = new Set(groups.filter(({ name, isBound, stage }) => isBound && isLegal(name, stage.target.language)));
  const taken = new Set([
    ...[...staying].map(({ name }) => name),
    ...stages.flatMap(({ shader }) => bareMembers(shader.globals)),
  ]);
  const keptStructs = separable ? nameMatchedStructs(groups, keepsStructs, taken, reporter) : new Map<string, string>();
  for (const name of keptStructs.values()) taken.add(name);
  const isTaken = (name: string): boolean => taken.has(name) || isReserved(name);
  const supply = minify ? shortSupply('global', isTaken) : readableSupply(isTaken);
  const variables = new Map<NirVariable, string>();
  for (const group of minify ? groups.toSorted((a, b) => b.references - a.references) : groups) {
    const name = staying.has(group) ? group.name : supply.claim(group.name);
    for (const variable of group.variables) variables.set(variable, name);
    if (!group.isBound || !isForbiddenIn(group.name, group.stage.target.language)) continue;
    reporter.locator = group.stage.shader.locator;
    const message = `'${group.name}' is reserved in the new version, so the host must now call it '${name}'`;
    reporter.warning('renamed-interface', message, group.variables[0].pos);
  }
  // Varyings that keep their names are in groups of their own, but their structs must still match.
  const structs = nameStructs(
    [...groups.map((group) => group.variables), ...matches],
    (struct) => keptStructs.get(declarationOf(struct)) ?? supply.claim(hasOwnName(struct) ? struct.name : 'Struct'),
  );
  return { variables, structs };
}
