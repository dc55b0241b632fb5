import type { WgslProgram } from '../drivers/webgpu/pipeline';
import { runOnDawn } from '../drivers/webgpu/run';
import { times } from '../inputs/random';
import { portsOfLayout } from './layout-ports';
import { asRow, attributeNames, type Partners } from './partners';
import { type Leaf, leavesOf, type Port } from './ports';

const ATTRIBUTE = /@\w+(\([^)]*\))?\s*/g;

function typeName(scalar: string, rows: number): string {
  return rows > 1 ? `vec${rows}<${scalar}>` : scalar;
}

function find(pattern: RegExp, code: string): RegExpExecArray {
  const match = pattern.exec(code);
  if (!match) throw new Error(`the WGSL has nothing that matches ${pattern}`);
  return match;
}

/** The name of the member or parameter that has an attribute. */
function nameAfter(attribute: string, list: string): string | undefined {
  const start = list.indexOf(attribute);
  return start < 0 ? undefined : find(/\w+/, list.slice(start).replace(ATTRIBUTE, ''))[0];
}

export function wgslPartners({ stages, layout }: WgslProgram, sourcePorts: readonly Port[]): Partners {
  const ports = portsOfLayout(layout, sourcePorts);
  const leaves = leavesOf(ports);
  const code = stages.vertex?.code ?? '';
  const main = layout.entryPoints.vertex;
  const [signature, parameters, result] = find(new RegExp(`@vertex\\s+fn ${main}\\(([^{]*)\\)\\s*->([^{]*)`), code);
  // With no varyings, the position may be all that it returns.
  const struct = result.includes('@') ? undefined : find(new RegExp(`struct ${result.trim()}\\s*\\{[^}]*\\}`), code)[0];
  const position = struct ? `out.${nameAfter('@builtin(position)', struct)}` : 'out';
  const member = ({ location }: Leaf): string => `out.${nameAfter(`@location(${location})`, struct ?? '')}`;

  return {
    ports,
    clipSpace: { flipsY: true, halvesZ: true },
    /** The entry point becomes a function, which another calls once for each pixel of the row. */
    runVertexStage(jobs) {
      const cells = [
        position,
        ...leaves.map((leaf) => {
          const { rows, scalar } = leaf.type;
          const value = `${scalar === 'uint' ? typeName('i32', rows) : ''}(${member(leaf)})`;
          return `vec4f(${[`${typeName('f32', rows)}(${value})`, ...times(4 - rows, () => '0')]})`;
        }),
      ];
      const own = nameAfter('@builtin(vertex_index)', parameters);
      const index = own ?? 'shown_index';
      const args = [...parameters.replace(ATTRIBUTE, '').matchAll(/(\w+)\s*:/g)].map(([, name]) =>
        name === own ? `${index} / ${cells.length}` : name,
      );
      const shower = `${code.replace(signature, signature.replace(ATTRIBUTE, ''))}
        struct Shown_cell { @builtin(position) place: vec4f, @location(0) @interpolate(flat) value: vec4f }
        @vertex fn shown_vertex(${own ? '' : `@builtin(vertex_index) ${index}: u32,`} ${parameters}) -> Shown_cell {
          let shown_out = ${main}(${args});
          let shown_cell = ${index} % ${cells.length};
          return Shown_cell(
            vec4f((2 * f32(shown_cell) + 1) / ${cells.length} - 1, 0, 0, 1),
            array(${cells.map((cell) => cell.replace(/\bout\b/, 'shown_out'))})[shown_cell],
          );
        }`;
      const viewer = `@fragment fn viewer(@location(0) @interpolate(flat) value: vec4f) -> @location(0) vec4f {
        return value; }`;
      const outputs = [{ name: 'value', type: 'vec4', location: 0, locationCount: 1, component: 0 }];
      return runOnDawn(
        {
          stages: { vertex: { code: shower }, fragment: { code: viewer } },
          layout: {
            ...layout,
            entryPoints: { vertex: 'shown_vertex', fragment: 'viewer' },
            outputs,
            writesDepth: false,
          },
        },
        jobs.map((job) => asRow({ ...job, vertexCount: job.vertexCount * cells.length }, cells.length)),
      );
    },
    runFragmentStage(feed, jobs) {
      const names = attributeNames(jobs);
      const assignments = leaves.map((leaf) => {
        const { rows, scalar } = leaf.type;
        const values = times(rows, (row) => `f32(${feed(leaf, row)})`);
        const signed = `${typeName(scalar === 'float' ? 'f32' : 'i32', rows)}(${typeName('f32', rows)}(${values}))`;
        return `${member(leaf)} = ${scalar === 'uint' ? typeName('u32', rows) : ''}(${signed});`;
      });
      const feeder = `${struct ?? ''}
        @vertex fn ${main}(${names.map((name, i) => `@location(${i}) ${name}: vec4f`)}) -> ${result} {
          var out: ${result.replace(ATTRIBUTE, '')};
          ${assignments.join('\n')}
          ${position} = vec4f(fed_corner.x, -fed_corner.y, (fed_corner.z + fed_corner.w) / 2, fed_corner.w);
          return out;
        }`;
      const attributes = names.map((name, location) => ({
        name,
        type: 'vec4',
        location,
        locationCount: 1,
        component: 0,
      }));
      return runOnDawn({ stages: { ...stages, vertex: { code: feeder } }, layout: { ...layout, attributes } }, jobs);
    },
  };
}
