/** The tabs below the preview. */
import { byId } from '../dom';
import type { Artifacts, Build } from '../pipeline/build';
import type { Output } from '../pipeline/output';
import { compiler, latestOnly } from '../pipeline/workers';
import { showCopies, showDownloads, startCodeView } from './code';
import { startTabs } from './tabs';

const TABS = [
  'WGSL',
  'Minified GLSL',
  'NIR',
  'Optimised NIR',
  'Reflection',
  'Shader info',
  'Library',
  'Probe',
  'Phone',
] as const;
type Tab = (typeof TABS)[number];

const NOTHING: Output = { parts: [] };

export interface Outputs {
  readonly tab: Tab;
  select(tab: Tab): void;
  show(build: Build): void;
}

export function startOutputs(onSelect: () => void): Outputs {
  const showCode = startCodeView();
  let tab: Tab = 'WGSL';
  let build: Build | undefined;
  let lastGood: Artifacts | undefined;

  function showText(output: Output | string, isStale: boolean): void {
    showCode(tab, output);
    showCopies(typeof output === 'string' ? NOTHING : output, isStale);
  }

  const showLibrary = latestOnly(
    async ({ sources }: Build) => compiler().libraryOf(sources.fragment),
    (output) => tab === 'Library' && showText(output, false),
  );

  function render(): void {
    const isStale = lastGood !== undefined && !build?.artifacts && tab !== 'Library';
    byId('panel', HTMLElement).classList.toggle('stale', isStale);
    byId('code', HTMLElement).hidden = tab === 'Probe' || tab === 'Phone';
    byId('probe', HTMLElement).hidden = tab !== 'Probe';
    byId('precisions', HTMLElement).hidden = tab !== 'Phone';
    if (tab === 'Probe' || tab === 'Phone') showCopies(NOTHING, isStale);
    else if (tab !== 'Library') showText(lastGood?.outputs[tab] ?? (build ? '// See the problems.' : ''), isStale);
    else if (build) void showLibrary(build);
  }

  const select = startTabs(TABS, (name) => {
    tab = name;
    render();
    onSelect();
  });
  select(tab);
  return {
    get tab() {
      return tab;
    },
    select,
    show(next) {
      const becameLibrary = next.lacksMain && !build?.lacksMain;
      build = next;
      lastGood = next.artifacts ?? lastGood;
      showDownloads(lastGood?.downloads ?? [], !next.artifacts);
      if (becameLibrary) select('Library');
      else render();
    },
  };
}
