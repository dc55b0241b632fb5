import { emitSpirv, type Stage } from '@tepui/compiler';
import type { VulkanImplementation } from '../drivers/installation';
import type { SpirvProgram } from '../drivers/vulkan/pipeline';
import { runOnVulkan } from '../drivers/vulkan/run';
import { buildProgram, unwrap } from '../routes';
import { assignment, asVec4, declarator, structDeclarations } from './glsl-text';
import { portsOfLayout } from './layout-ports';
import { asRow, attributeNames, type Partners } from './partners';
import { leavesOf, type Port } from './ports';

/** Vulkan GLSL is emitted with no change of coordinates, and a separable stage keeps its whole interface. */
function build(sources: readonly [Stage, string][]): SpirvProgram {
  const shaders = sources.map(([stage, source]) => ({ stage, source: `#version 450\n${source}` }));
  return unwrap(emitSpirv(buildProgram({ api: 'vulkan', shaders }, { separable: true })));
}

export function spirvPartners(
  { stages, layout }: SpirvProgram,
  sourcePorts: readonly Port[],
  implementation?: VulkanImplementation,
): Partners {
  const ports = portsOfLayout(layout, sourcePorts);
  const leaves = leavesOf(ports);
  const declarations = (mode: string, suffix: string): string =>
    [
      structDeclarations(ports.map(({ type }) => type)),
      ...ports.map(
        ({ location, type, identifier }) =>
          `layout(location = ${location}) ${mode} ${declarator(type, identifier + suffix)};`,
      ),
    ].join('\n');

  return {
    ports,
    clipSpace: { flipsY: false, halvesZ: true },
    /** A geometry stage can read `gl_Position`, so the module runs untouched. Only lavapipe has such stages. */
    async runVertexStage(jobs) {
      const cells = ['gl_in[0].gl_Position', ...leaves.map((leaf) => asVec4(leaf, `${leaf.port.identifier}[0]`))];
      const shower = `layout(points) in;
        layout(triangle_strip, max_vertices = ${3 * cells.length}) out;
        ${declarations('in', '[]')}
        layout(location = 0) flat out vec4 shown;
        void show(float left, vec4 value) {
          for (int i = 0; i < 3; i++) {
            shown = value;
            gl_Position = vec4(left + 8 * (i & 1), 8 * (i >> 1) - 1, 0, 1);
            EmitVertex();
          }
          EndPrimitive();
        }
        void main() { ${cells.map((cell, i) => `show(${(2 * i) / cells.length - 1}, ${cell});`).join('\n')} }`;
      const viewer = `layout(location = 0) flat in vec4 shown; layout(location = 0) out vec4 color;
        void main() { color = shown; }`;
      const partner = build([
        ['geometry', shower],
        ['fragment', viewer],
      ]);
      const combined = {
        ...layout,
        entryPoints: { ...partner.layout.entryPoints, vertex: layout.entryPoints.vertex },
        outputs: partner.layout.outputs,
        requiredFeatures: [...layout.requiredFeatures, ...partner.layout.requiredFeatures],
      };
      const rows = jobs.map((job) => asRow(job, cells.length));
      return runOnVulkan({ stages: { ...partner.stages, vertex: stages.vertex }, layout: combined }, rows, 'lavapipe');
    },
    async runFragmentStage(feed, jobs) {
      const feeder = `${attributeNames(jobs)
        .map((name, i) => `layout(location = ${i}) in vec4 ${name};`)
        .join('\n')}
        ${declarations('out', '')}
        void main() {
          ${leaves.map((leaf) => assignment(leaf, leaf.port.identifier, feed)).join('\n')}
          gl_Position = vec4(fed_corner.xy, (fed_corner.z + fed_corner.w) / 2, fed_corner.w);
        }`;
      const partner = build([['vertex', feeder]]);
      const entryPoints = { ...layout.entryPoints, ...partner.layout.entryPoints };
      const combined = { ...layout, entryPoints, attributes: partner.layout.attributes };
      return runOnVulkan({ stages: { ...stages, ...partner.stages }, layout: combined }, jobs, implementation);
    },
  };
}
