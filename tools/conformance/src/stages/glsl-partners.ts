import type { GlSource } from '../drivers/gl/context';
import type { Job, Output } from '../job/job';
import { buildProgram } from '../routes';
import { assignment, asVec4, declarator, structDeclarations } from './glsl-text';
import { asRow, attributeNames, type Partners } from './partners';
import { leavesOf, type Port, portOf, varyingsOf } from './ports';

/** `names` gives the name in the code of each varying of the source that is still there, unless none has changed. */
export function glslPartners(
  source: GlSource,
  sourcePorts: readonly Port[],
  names: Readonly<Record<string, string>> | undefined,
  run: (source: GlSource, jobs: readonly Job[]) => Promise<Output[]>,
): Partners {
  const [vertex, fragment] = ['vertex', 'fragment'].map(
    (wanted) => source.shaders.find(({ stage }) => stage === wanted)?.source ?? '',
  );
  const [vertexStage, fragmentStage] = buildProgram(source).stages;
  const inputs = varyingsOf(fragmentStage);
  const sourceNames = new Map(sourcePorts.map(({ name }) => [names ? names[name] : name, name]));
  const ports = inputs.map((variable) => ({
    ...portOf(variable),
    name: sourceNames.get(variable.name) ?? variable.name,
  }));
  const leaves = leavesOf(ports);
  const { version, es } = vertexStage.language;
  const isOld = version < 130;
  const header = `#version ${version}${es && !isOld ? ' es' : ''}\n${es ? 'precision highp float;' : ''}`;
  const pair = (first: string, second: string): GlSource => ({
    api: source.api,
    extensions: source.extensions,
    shaders: [
      { stage: 'vertex', source: first },
      { stage: 'fragment', source: second },
    ],
  });

  return {
    ports,
    clipSpace: { flipsY: false, halvesZ: false },
    runVertexStage(jobs) {
      const cells = ['gl_Position', ...leaves.map((leaf) => asVec4(leaf, leaf.port.identifier))];
      const declarations = (mode: string): string =>
        cells.map((_, i) => `${isOld ? 'varying' : `flat ${mode}`} highp vec4 shown_${i};`).join('\n');
      const color = isOld ? 'gl_FragColor' : 'color';
      // One point covers the row.
      const shower = `${vertex.replace(/\bmain\b/g, 'stage_main')}
        ${declarations('out')}
        void main() {
          stage_main();
          ${cells.map((cell, i) => `shown_${i} = ${cell};`).join('\n')}
          gl_Position = vec4(0, 0, 0, 1);
          gl_PointSize = 64.0;
        }`;
      const viewer = `${header}
        ${declarations('in')}
        ${isOld ? '' : 'out vec4 color;'}
        void main() { ${cells.map((_, i) => `if (gl_FragCoord.x > ${i}.0) ${color} = shown_${i};`).join('\n')} }`;
      return run(
        pair(shower, viewer),
        jobs.map((job) => asRow(job, cells.length)),
      );
    },
    runFragmentStage(feed, jobs) {
      const outputs = inputs.map(({ name, type, qualifiers }) => {
        const words = [qualifiers.invariant && 'invariant', qualifiers.interpolation === 'flat' && 'flat'];
        return `${words.filter(Boolean).join(' ')} ${isOld ? 'varying' : 'out'} ${declarator(type, name)};`;
      });
      const feeder = `${header}
        ${structDeclarations(inputs.map(({ type }) => type))}
        ${attributeNames(jobs)
          .map((name) => `${isOld ? 'attribute' : 'in'} vec4 ${name};`)
          .join('\n')}
        ${outputs.join('\n')}
        ${isOld ? 'invariant gl_Position;' : ''}
        void main() {
          ${leaves.map((leaf) => assignment(leaf, leaf.port.identifier, feed)).join('\n')}
          gl_Position = fed_corner;
        }`;
      return run(pair(feeder, fragment), jobs);
    },
  };
}
