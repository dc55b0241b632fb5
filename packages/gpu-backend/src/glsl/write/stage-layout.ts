import { layoutDeclarations, UNSET } from '@tepui/glsl-ir';
import { mainOf } from '@tepui/nir';
import type { Writer } from './context';
import { LayoutList } from './qualifiers';

/** What a shader says of its stage as a whole. */
export function writeStageLayout(cx: Writer): string[] {
  const { layout, language } = cx.shader;
  return layoutDeclarations(layout, language).map(({ storage, settings }) => {
    const list = new LayoutList(cx, mainOf(cx.shader).pos);
    for (const { name, value } of settings) {
      if (value === UNSET) list.flag(name);
      else list.number(name, value);
    }
    return `${`${list}${storage ?? ''}`.trimEnd()};`;
  });
}
