/** One control for each uniform that the scene does not supply. */
import { byId, create } from '../dom';
import type { Parameter } from './uniforms';

/** More would make the page slow, and be of no use to anyone. The rest keep their start values. */
const MOST_CONTROLS = 64;

function colorInput(values: number[]): HTMLInputElement {
  const hex = values.slice(0, 3).map((value) =>
    Math.round(255 * value)
      .toString(16)
      .padStart(2, '0'),
  );
  const input = create('input', { type: 'color', value: `#${hex.join('')}` });
  input.oninput = () => {
    for (let i = 0; i < 3; i++) values[i] = Number.parseInt(input.value.slice(1 + 2 * i, 3 + 2 * i), 16) / 255;
  };
  return input;
}

function scalarInput({ shape, start }: Parameter, values: number[], i: number): HTMLInputElement {
  // Up to 1, unless the start is far below that or near or above it.
  const size = Math.max(...start.map(Math.abs)) || 0.5;
  const reach = Math.max(2 * size, Math.min(1, 4 * size));
  const input =
    shape.scalar === 'bool'
      ? create('input', { type: 'checkbox', checked: values[i] !== 0 })
      : shape.scalar === 'float'
        ? create('input', {
            type: 'range',
            min: `${shape.rows > 1 || start[i] < 0 ? -reach : 0}`,
            max: `${reach}`,
            step: 'any',
          })
        : create('input', { type: 'number' });
  input.value = `${values[i]}`;
  input.oninput = () => {
    values[i] = shape.scalar === 'bool' ? Number(input.checked) : input.valueAsNumber || 0;
  };
  return input;
}

function createControl(parameter: Parameter, values: number[]): HTMLElement {
  const { name, shape, start } = parameter;
  const isColor =
    shape.scalar === 'float' &&
    shape.rows > 2 &&
    /colou?r|tint|albedo/i.test(name) &&
    start.every((part) => part >= 0 && part <= 1);
  const inputs = values.map((_, i) =>
    Object.assign(scalarInput(parameter, values, i), { ariaLabel: shape.rows > 1 ? `${name}.${'xyzw'[i]}` : name }),
  );
  if (isColor) inputs.splice(0, 3, Object.assign(colorInput(values), { ariaLabel: name }));
  if (shape.scalar === 'bool') return create('p', { className: 'control switch' }, ...inputs, create('span', {}, name));
  const readout = create('output', { ariaLive: 'off' });
  const showValues = (): void =>
    readout.replaceChildren(values.map((value) => Number(value.toPrecision(3))).join(', '));
  showValues();
  const heading = [
    create('span', { title: `${parameter.type} ${name}` }, name),
    ...(shape.scalar === 'float' ? [readout] : []),
  ];
  return create(
    'div',
    { className: 'control', oninput: showValues },
    create('p', {}, ...heading),
    create('p', {}, ...inputs),
  );
}

export class Controls {
  /** By name, type and start, so that a setting outlives every edit but one to its own declaration. */
  private settings = new Map<string, number[]>();
  private values = new Map<Parameter, number[]>();

  show(parameters: readonly Parameter[]): void {
    const previous = this.settings;
    this.settings = new Map();
    this.values = new Map();
    for (const parameter of parameters.filter(({ feed }) => !feed).slice(0, MOST_CONTROLS)) {
      const key = `${parameter.name} ${parameter.type} ${parameter.start}`;
      const values = previous.get(key) ?? [...parameter.start];
      this.settings.set(key, values);
      this.values.set(parameter, values);
    }
    const controls = [...this.values].map(([parameter, values]) => createControl(parameter, values));
    byId('uniforms', HTMLElement).replaceChildren(...controls);
  }

  settingOf(parameter: Parameter): readonly number[] {
    return this.values.get(parameter) ?? parameter.start;
  }
}
