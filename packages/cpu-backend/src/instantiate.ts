import { checkOptions, createReporter, type Result } from '@tepui/base';
import type { Program } from '@tepui/linker';
import { type Generated, generate } from './generate/program';
import { type CpuOptions, cpuRules } from './options';
import { type Instance, instanceOf } from './runtime/instance';
import { Machine, type TraceHook } from './runtime/machine';

export function startMachine({ manifest, code }: Generated, trace?: TraceHook): Machine {
  return new Machine(manifest, new Function(`'use strict';return${code}`)(), trace);
}

/** Makes a linked library or program into JavaScript functions. Each instance has memory of its own. */
export function instantiate(program: Program, options: CpuOptions = {}): Result<Instance> {
  const reporter = createReporter();
  return reporter.guard(() => {
    checkOptions(options, cpuRules());
    const generated = generate(program, options, reporter);
    return generated && instanceOf(startMachine(generated));
  });
}
