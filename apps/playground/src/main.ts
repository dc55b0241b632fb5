import { goToExample, readAddress, saveToAddress, saveToAddressSoon } from './address';
import { copyOnClick } from './copy-button';
import { byId } from './dom';
import { SourceEditor } from './editors/source-editor';
import { EXAMPLES, nameOfExample } from './examples';
import { startOutputs } from './panels/outputs';
import { showProblems, showStatus } from './panels/problems';
import { startBuilder } from './pipeline/background-builder';
import type { Build } from './pipeline/build';
import { startPreview } from './preview/preview';
import { API_NAMES, EDITED_STAGES, isApi, type Sources } from './sources';

const examplePicker = byId('example', HTMLSelectElement);
const apiPicker = byId('api', HTMLSelectElement);
const linkNotice = byId('link-notice', HTMLElement);
const editors = {
  vertex: new SourceEditor('vertex', byId('vertex', HTMLElement), onEdit),
  fragment: new SourceEditor('fragment', byId('fragment', HTMLElement), onEdit),
};
const showOutputs = startOutputs();
const showPreview = startPreview();
const submit = startBuilder(showBuild, (message) => showStatus(message, 'error'));

function currentSources(): Sources {
  const api = isApi(apiPicker.value) ? apiPicker.value : 'webgl2';
  return { api, vertex: editors.vertex.text, fragment: editors.fragment.text };
}

function showBuild(build: Build): void {
  for (const stage of EDITED_STAGES) editors[stage].underline(build.diagnostics);
  showProblems(build, (location) => editors[location.path === 'vertex' ? 'vertex' : 'fragment'].reveal(location));
  document.body.classList.toggle('stale', !build.artifacts);
  if (!build.artifacts) return;
  showOutputs(build.artifacts);
  showPreview(build.sources, build.artifacts);
}

function rebuild(): void {
  const sources = currentSources();
  examplePicker.value = nameOfExample(sources) ?? '';
  submit(sources);
}

function onEdit(): void {
  linkNotice.hidden = true;
  rebuild();
  saveToAddressSoon(currentSources());
}

async function openAddress(): Promise<void> {
  const { sources, isDamaged } = await readAddress();
  linkNotice.hidden = !isDamaged;
  apiPicker.value = sources.api;
  for (const stage of EDITED_STAGES) editors[stage].open(sources[stage]);
  rebuild();
}

examplePicker.prepend(
  ...[...EXAMPLES.keys()].map((name) => new Option(name[0].toUpperCase() + name.slice(1).replaceAll('-', ' '), name)),
);
examplePicker.onchange = () => goToExample(examplePicker.value, currentSources());
apiPicker.append(...Object.entries(API_NAMES).map(([api, name]) => new Option(name, api)));
apiPicker.onchange = onEdit;
copyOnClick(byId('share', HTMLButtonElement), async () => {
  await saveToAddress(currentSources());
  return location.href;
});
addEventListener('hashchange', openAddress);
void openAddress();
