import { expect, test } from 'vitest';
import { chooseScenes } from '../pictures/choose-scenes';
import { buildProgram } from '../routes';
import { scrambleNames } from './scramble';

const source = {
  api: 'webgl2',
  shaders: [
    {
      stage: 'vertex',
      source: `#version 300 es
        #define VIEW projection
        layout(location = 0) in vec3 position; uniform Camera { mat4 projection; float location; };
        void main() { gl_Position = VIEW * vec4(position, 1.0 + location); }`,
    },
    {
      stage: 'fragment',
      source: `#version 300 es
        precision highp float; struct Light { vec3 color; float distance; }; uniform Light lights[2]; out vec4 result;
        void main() { result = vec4(lights[1].color, distance(lights[0].distance, 0.5)); }`,
    },
  ],
};

test('scrambling leaves no name of a uniform, a member or an attribute', () => {
  const namesIn = (program) => {
    const { inputs, uniforms, uniformBlocks } = buildProgram(program).reflection;
    const all = [...inputs, ...uniforms, ...uniformBlocks, ...uniformBlocks.flatMap(({ members }) => members)];
    return all.flatMap(({ name }) => name.match(/[a-z]\w*/gi));
  };
  const [before, after] = [namesIn(source), namesIn(scrambleNames(source))];
  expect(after).toHaveLength(before.length);
  expect(after.filter((name) => before.includes(name))).toEqual([]);
});

test('a program gets the same inputs under any names', () => {
  const valuesFor = (program) =>
    chooseScenes(buildProgram(program)).map(({ job }) => [job.uniforms, job.attributes].map(Object.values));
  expect(valuesFor(source)).toHaveLength(2);
  expect(valuesFor(scrambleNames(source))).toEqual(valuesFor(source));
});
