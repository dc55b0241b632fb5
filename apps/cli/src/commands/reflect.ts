import type { ReflectedBlock, Reflection } from '@tepui/compiler';
import type { Flags } from '../flags';
import { joinSections, printEach } from '../jobs/print-each';
import { programOf } from '../jobs/program-of';
import { reflectionOf } from '../jobs/reflection-of';
import { toJson } from '../report';
import type { Status } from '../status';
import { formatTable, type Row } from '../table';

const COLUMNS = [
  ...['name', 'type', 'size', 'precision', 'location', 'component', 'index', 'id', 'set', 'binding', 'buffer'],
  ...['offset', 'arrayStride', 'matrixStride', 'interpolation', 'format', 'default', 'initializer', 'stage', 'stages'],
];

/** A size of 1 and a stride of 0 say nothing. */
function toRow(record: object): Row {
  const isSilent = (key: string, value: unknown): boolean =>
    key === 'size' ? value === 1 : key.endsWith('Stride') && !value;
  return Object.fromEntries(Object.entries(record).filter(([key, value]) => !isSilent(key, value)));
}

function describeBlock(kind: string, { name, packing, size, set, binding }: ReflectedBlock): string {
  const places = Object.entries({ set, binding }).filter(([, value]) => value !== undefined);
  return `${kind} ${name} (${[packing, `${size} bytes`, ...places.map((place) => place.join(' '))].join(', ')})`;
}

function tabulate(reflection: Reflection): string {
  const blocks = (kind: string, list: readonly ReflectedBlock[]): [string, object[]][] =>
    list.map((block) => [describeBlock(kind, block), block.members]);
  const tables: [string, object[]][] = [
    ['inputs', reflection.inputs],
    ['varyings', reflection.varyings],
    ['outputs', reflection.outputs],
    ['uniforms', reflection.uniforms],
    ...blocks('uniform block', reflection.uniformBlocks),
    ...blocks('storage block', reflection.storageBlocks),
    ...blocks('push constants', reflection.pushConstants),
    ['specialization constants', reflection.specializationConstants],
    ['transform feedback', reflection.feedbackVaryings],
    ['subroutines', reflection.subroutines],
    ['subroutine uniforms', reflection.subroutineUniforms],
  ];
  return [
    `stages: ${reflection.stages.map(({ stage }) => stage).join(', ')}`,
    ...(reflection.workgroupSize ? [`workgroup size: ${reflection.workgroupSize.join(' x ')}`] : []),
    ...tables
      .filter(([, rows]) => rows.length > 0)
      .map(([title, rows]) => `${title}\n${formatTable(rows.map(toRow), COLUMNS)}`),
  ].join('\n\n');
}

/** Leaves out what only one of OpenGL and Vulkan has a use for, and of a block's packing all but its offsets. */
function withoutApiTerms(reflection: Reflection): string {
  return JSON.stringify(reflection, (key, value) => {
    if (key === 'set') return value || undefined;
    if (value?.packing) return { ...value, packing: undefined, size: undefined };
    const isUniforms = [reflection.uniforms, reflection.samplers, reflection.images].includes(value);
    return isUniforms ? value.map((uniform: object) => ({ ...uniform, location: undefined })) : value;
  });
}

export function run(inputs: string[], flags: Flags): Promise<Status> {
  return printEach(
    inputs,
    flags,
    async (job, context) => {
      const result = await programOf(job, context.include, ({ reflection }) => withoutApiTerms(reflection));
      return context.passes(result) ? [{ name: job.name, ...reflectionOf(job, result.program) }] : [];
    },
    (programs) => {
      if (flags.json) return toJson(programs.length === 1 ? programs[0] : programs);
      return joinSections(programs.map((program) => ({ title: program.name, text: tabulate(program) })));
    },
  );
}
