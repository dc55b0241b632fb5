/** From a linked program to the code of its stages and their manifest. */
import { addHelp, didYouMean, NO_POSITION, type Reporter } from '@tepui/base';
import { expectProgram, type Program, specialize } from '@tepui/linker';
import { optimizeProgram, optSplitVariables, optVarsToSsa, programToNir } from '@tepui/nir';
import { type CpuOptions, DEFAULT_STEP_LIMIT } from '../options';
import type { Manifest } from '../runtime/manifest';
import type { ProgramContext, TraceSite } from './context';
import { planResources } from './resources';
import { writeStage } from './stage';

export interface Generated {
  readonly manifest: Manifest;
  /** An expression: the array of the stages' factories. */
  readonly code: string;
}

function withConstants(program: Program, { constants = {} }: CpuOptions, reporter: Reporter): Program | undefined {
  const declared = program.reflection.specializationConstants;
  const values = new Map<number, number | 'default'>(declared.map(({ id }) => [id, 'default']));
  for (const [key, value] of Object.entries(constants)) {
    const constant = declared.find(({ name, id }) => key === name || key === String(id));
    if (constant) values.set(constant.id, Number(value));
    else {
      const message = `option 'constants' has '${key}', which is no specialization constant of the program`;
      const names = declared.map(({ name }) => name);
      addHelp(reporter.error('invalid-option', message, NO_POSITION), didYouMean(key, names));
    }
  }
  return declared.length > 0 ? specialize(program, values, reporter) : program;
}

/** With `traceSites`, the last stage is traced. Undefined after an error. */
export function generate(
  source: Program,
  options: CpuOptions,
  reporter: Reporter,
  traceSites?: TraceSite[],
): Generated | undefined {
  expectProgram(source);
  const program = withConstants(source, options, reporter);
  if (!program) return undefined;
  const { precision = 'full', stepLimit = DEFAULT_STEP_LIMIT, optimize = false } = options;
  const nir = programToNir(program);
  const cx: ProgramContext = {
    reporter,
    isMobile: precision === 'mobile',
    stepLimit,
    stops: [],
    commonSize: 0,
    uniforms: new Map(),
    buffers: new Map(),
  };
  const { uniforms, buffers, initializers } = planResources(cx, program, nir);
  if (optimize) optimizeProgram(nir);
  // These change no value, and drop no loop. A trace and 16 bits both need to see each store.
  else if (!cx.isMobile && !traceSites)
    for (const shader of nir.shaders) for (const pass of [optSplitVariables, optVarsToSsa]) pass(shader);

  const stages = nir.shaders.map((shader, i) => {
    reporter.locator = shader.locator;
    const isLast = i === nir.shaders.length - 1;
    return writeStage(cx, shader, program.stages[i], i === 0 ? initializers : [], isLast ? traceSites : undefined);
  });
  const { commonSize, stops } = cx;
  return {
    manifest: { commonSize, uniforms, buffers, stages: stages.map(({ plan }) => plan), stepLimit, stops },
    code: `[${stages.map(({ code }) => code).join(',\n')}]`,
  };
}
