import { printShader as printIr } from '@tepui/glsl-ir';
import { type ast, type Locator, parse, visit } from '@tepui/glsl-parser';
import { optimizeProgram, printShader as printNir, programToNir } from '@tepui/nir';
import { readings } from '@tepui/shader-build/program/choose-api';
import { readInDialect, relocateLocator } from '@tepui/shader-build/program/dialect';
import { compileFile } from '@tepui/shader-build/program/link-files';
import type { Flags } from '../flags';
import type { Job, JobContext } from '../jobs/job';
import { glslFilesOf, joinSections, printEach, type Section } from '../jobs/print-each';
import { programOf } from '../jobs/program-of';
import type { Status } from '../status';

/** A line for each node, indented by depth, with the fields that are not nodes themselves. */
function printTree(root: ast.Node, locator: Locator): string {
  const lines: string[] = [];
  let depth = 0;
  visit(root, {
    enter(node): void {
      const { kind, pos, end, ...fields } = node;
      const plain = Object.entries(fields).filter(([key, value]) => key === 'tokens' || typeof value !== 'object');
      const at = locator.locate(pos, end);
      const words = [
        kind,
        ...plain.map(([key, value]) => `${key}=${JSON.stringify(value)}`),
        `@${at?.line}:${at?.column}`,
      ];
      lines.push('  '.repeat(depth++) + words.join(' '));
    },
    leave: () => depth--,
  });
  return lines.join('\n');
}

function dumpAst(job: Job, context: JobContext): Section[] {
  return glslFilesOf(job).flatMap((file) => {
    const [result] = readings([file], job.settings, (each) =>
      readInDialect(file, each, context.include, (source, options, expansion) => {
        const parsed = parse(source, options);
        return parsed.ok ? { ...parsed, locator: relocateLocator(parsed.locator, expansion) } : parsed;
      }),
    );
    return context.passes(result) ? [{ title: file.path, text: printTree(result.ast, result.locator) }] : [];
  });
}

function dumpIr(job: Job, context: JobContext): Section[] {
  return glslFilesOf(job).flatMap((file) => {
    const result = compileFile(file, job.settings, context.include);
    return context.passes(result) ? [{ title: file.path, text: printIr(result.shaders[0]) }] : [];
  });
}

async function dumpNir(job: Job, context: JobContext): Promise<Section[]> {
  const result = await programOf(job, context.include);
  if (!context.passes(result)) return [];
  const program = programToNir(result.program);
  if (job.emit.optimize !== false) optimizeProgram(program);
  return program.shaders.map((shader) => ({ title: `${job.name}, ${shader.stage}`, text: printNir(shader) }));
}

export function run(inputs: string[], flags: Flags): Promise<Status> {
  const dumpers = { ast: dumpAst, ir: dumpIr, nir: dumpNir };
  return printEach(inputs, flags, dumpers[flags.form ?? 'nir'], joinSections);
}
