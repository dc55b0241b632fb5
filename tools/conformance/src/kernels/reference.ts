/** What glslc's output does with a kernel's inputs, and which of those runs can be held against another compiler. */
import { emitSpirv, type Program } from '@tepui/compiler';
import type { BufferBinding, Layout } from '@tepui/gpu-backend';
import { type Buffers, bufferNames, bytesOf, type Dispatch, type Kernel } from '../families/dispatch';
import { compileWithGlslc, kernelProgram } from '../families/kernels';
import { runSpirvDispatches } from '../families/vulkan-kernel';
import { unwrap } from '../routes';
import { findDifference, valuesWritten } from './compare-buffers';
import { guardModule, swapInvocations } from './guard-module';
import { dispatchesFor, workgroupSizeOf } from './inputs';

export interface KernelCase {
  readonly id: string;
  readonly source: string;
  /** As glslc's `--target-env` takes it. */
  readonly targetEnv: string;
}

export interface Reference {
  readonly program: Program;
  readonly ours: Kernel<Uint32Array>;
  readonly dispatches: readonly Dispatch[];
  /** For each dispatch. */
  readonly expected: readonly Buffers[];
}

/** Fewer distinct values than this, over all dispatches, show too little of what a kernel computes. */
const LEAST_VALUES = 4;

/** One record for all the blocks on a binding, which are one buffer. */
function mergeAliases(layout: Layout): Layout {
  const merged = new Map<string, BufferBinding>();
  for (const block of layout.buffers) {
    const key = `${block.group} ${block.binding}`;
    const first = merged.get(key);
    merged.set(
      key,
      first
        ? {
            ...first,
            kind: block.kind === 'storage' ? block.kind : first.kind,
            size: Math.max(first.size, block.size),
            members: [...first.members, ...block.members],
          }
        : block,
    );
  }
  return { ...layout, buffers: [...merged.values()] };
}

function storedBlocks({ buffers }: Layout): [string, BufferBinding][] {
  return buffers
    .filter(({ kind }) => kind !== 'uniform')
    .flatMap((block) => bufferNames(block, {}).map((name): [string, BufferBinding] => [name, block]));
}

function inputOf({ buffers = {} }: Dispatch, name: string): Uint8Array {
  return bytesOf(buffers[name]);
}

function isSame(first: Buffers, second: Buffers): boolean {
  return Object.entries(first).every(([name, bytes]) => Buffer.from(bytes).equals(Buffer.from(second[name])));
}

function needsMoreThanBuffers({ textures, samplers, accelerationStructures, requiredFeatures }: Layout): boolean {
  return (
    textures.length + samplers.length > 0 ||
    !!accelerationStructures ||
    requiredFeatures.includes('bufferDeviceAddress')
  );
}

/** Gives the reason if the case cannot count. */
export function referenceFor({ id, source, targetEnv }: KernelCase): Reference | string {
  const program = kernelProgram(source);
  const { stages, layout: emitted } = unwrap(emitSpirv(program));
  const layout = mergeAliases(emitted);
  if (!stages.compute || needsMoreThanBuffers(layout)) return 'it needs images or addresses';
  if (!layout.buffers.some(({ kind }) => kind === 'storage')) return 'it has no buffer to write';

  const all = dispatchesFor(layout, id);
  // Subgroups tie an invocation's work to its lane.
  const swapped = layout.requiredSubgroupOperations ? source : swapInvocations(source, workgroupSizeOf(layout));
  const [peer, other] = [source, swapped].map((text) => compileWithGlslc(text, [`--target-env=${targetEnv}`]));
  const [results, guarded] = [peer, guardModule(other)].map((code) =>
    runSpirvDispatches({ code, layout }, all, 'everything'),
  );
  const sound = [...all.keys()].filter((i) => isSame(results[i], guarded[i]));
  if (sound.length === 0) return 'each run goes out of range, divides by 0, or has a race';

  const written = new Set<string>();
  for (const i of sound)
    for (const [name, block] of written.size < LEAST_VALUES ? storedBlocks(layout) : [])
      for (const value of valuesWritten(block, inputOf(all[i], name), results[i][name])) written.add(value);
  if (written.size < LEAST_VALUES) return 'it writes too little';
  return {
    program,
    ours: { code: stages.compute.code, layout },
    dispatches: sound.map((i) => all[i]),
    expected: sound.map((i) => results[i]),
  };
}

/** Says how the results of the reference's dispatches differ from it, if they do. */
export function compareWith({ ours, expected }: Reference, results: readonly Buffers[]): string | undefined {
  const differences = results.flatMap((buffers, i) =>
    storedBlocks(ours.layout).flatMap(([name, block]) => {
      const difference = findDifference(block, expected[i][name], buffers[name]);
      return difference ? `in run ${i + 1} of ${results.length}, ${name}: ${difference}` : [];
    }),
  );
  return differences.join('; ') || undefined;
}
