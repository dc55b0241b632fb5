import { inspectBinary, loadProgram } from '@tepui/program-binary';
import { readBytes, STANDARD_INPUT } from '@tepui/shader-build/files/read';
import type { Flags } from '../flags';
import { nameBinary } from '../jobs/program-of';
import { print } from '../output';
import { Report, toJson } from '../report';
import type { Status } from '../status';
import { formatTable } from '../table';

export async function run([path]: string[], flags: Flags): Promise<Status> {
  const bytes = readBytes(path === '-' ? STANDARD_INPUT : path);
  const report = new Report(flags);
  const summary = nameBinary(path, inspectBinary(bytes));
  const loaded = summary.ok ? nameBinary(path, loadProgram(bytes)) : summary;
  report.add(loaded.diagnostics);
  if (!summary.ok || !loaded.ok) return report.finish();

  const { version, size, checksum, sections } = summary;
  const stages = loaded.program.reflection.stages.map(({ stage }) => stage);
  const rows = sections.map((section) => ({ section: section.name, bytes: section.size }));
  const text = `format ${version}, ${size} bytes, checksum ${checksum.toString(16).padStart(8, '0')}
stages: ${stages.join(', ')}

${formatTable(rows, ['section', 'bytes'])}
`;
  print(flags.json ? toJson({ version, size, checksum, stages, sections }) : text);
  return report.finish();
}
