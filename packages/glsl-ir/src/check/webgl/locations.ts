import type { Variable } from '../../ir/ir';
import { locationCount } from '../../types/location-count';
import { UNSET } from '../../types/qualifiers';
import { type Context, error, resourceLimit } from '../context';

/** Browsers find at once the faults in the locations of attributes and colours that drivers leave to the linker. */
export function checkWebGlLocations(cx: Context): void {
  const isVertex = cx.language.stage === 'vertex';
  const limit = isVertex ? 'gl_MaxVertexAttribs' : 'gl_MaxDrawBuffers';
  const count = resourceLimit(cx, limit);
  const owners = new Map<string, Variable>();
  for (const variable of cx.globals) {
    if (variable.builtin || variable.mode !== (isVertex ? 'in' : 'out')) continue;
    const first = Math.max(variable.qualifiers.location, 0);
    const end = first + locationCount(variable.type);
    if (end > count) {
      error(
        cx,
        'layout-out-of-range',
        `'${variable.name}' needs location ${end - 1}, but ${limit} is ${count}`,
        variable,
      );
      continue;
    }
    if (isVertex || variable.qualifiers.location === UNSET) continue;
    for (let location = first; location < end; location++) {
      const slot = `${location} ${Math.max(variable.qualifiers.index, 0)}`;
      const owner = owners.get(slot);
      owners.set(slot, variable);
      if (!owner) continue;
      const message = `outputs '${owner.name}' and '${variable.name}' overlap at location ${location}`;
      error(cx, 'location-overlap', message, variable, `'${owner.name}' is declared here`, owner.pos);
      break;
    }
  }
}
