import type { Location } from '@tepui/compiler';
import { readAddress, saveToAddress, saveToAddressSoon } from './address';
import { copyOnClick, onClick } from './buttons';
import { byId } from './dom';
import { type Problem, SourceEditor } from './editors/source-editor';
import { showControls } from './inputs/controls';
import { Inputs } from './inputs/inputs';
import type { Pixels } from './inputs/textures';
import { showPrecisions, startProbe } from './panels/on-cpu';
import { startOutputs } from './panels/outputs';
import { showProblems } from './panels/problems';
import { startPicker } from './picker';
import type { Build } from './pipeline/build';
import type { Reading } from './pipeline/read-program';
import { compiler, latestOnly } from './pipeline/workers';
import { startPreview } from './preview/preview';
import { EDITED_STAGES, isRules, RULE_NAMES, type Settings, type Sources, type Work } from './sources';

const PLAIN: Reading = { dialect: { name: 'none' }, api: undefined, usesVertex: true };

const images = new Map<string, Pixels>();
let settings: Settings = new Map();
let latest: Build | undefined;
let inputs: Inputs | undefined;
let pixel: [x: number, y: number] | undefined;
let isAssisted = false;

const apiPicker = byId('api', HTMLSelectElement);
const linkNotice = byId('link-notice', HTMLElement);
const editors = EDITED_STAGES.map((stage) => new SourceEditor(stage, byId(stage, HTMLElement), onEdit));
const selectEntry = startPicker(currentWork);
const probe = startProbe(reveal);
const preview = startPreview((clicked) => {
  pixel = clicked;
  outputs.select('Probe');
});
const outputs = startOutputs(refreshCpuPanels);
const submit = latestOnly((sources: Sources) => compiler().build(sources), showBuild);

function currentWork(): Work {
  const [vertex, fragment] = editors.map(({ text }) => text);
  return { sources: { api: isRules(apiPicker.value) ? apiPicker.value : 'auto', vertex, fragment }, settings };
}

function reveal(location: Location): void {
  editors.find(({ stage }) => stage === location.path)?.reveal(location);
}

function refreshCpuPanels(): void {
  if (!inputs) return;
  const moment = { inputs, frame: preview.frame() };
  if (outputs.tab === 'Phone') void showPrecisions(moment);
  else if (outputs.tab === 'Probe' && pixel) probe({ ...moment, pixel });
}

function showAll(build: Build, problems: readonly Problem[]): void {
  for (const editor of editors) editor.underline(problems);
  showProblems(build, problems, reveal);
}

async function addLints(build: Build): Promise<void> {
  const { sources, reading, diagnostics } = build;
  const lints = await compiler().lints({ sources, reading });
  const isCurrent = build === latest && editors.every(({ stage, text }) => text === sources[stage]);
  if (isCurrent) showAll(build, [...diagnostics, ...lints]);
}

function showInputs(): void {
  if (!inputs) return;
  showControls(inputs, () => {
    showInputs();
    saveToAddressSoon(currentWork());
  });
  preview.show(inputs);
  refreshCpuPanels();
}

function showBuild(build: Build): void {
  const { artifacts, reading, dialectName } = build;
  latest = build;
  showAll(build, build.diagnostics);
  if (isAssisted) void addLints(build);
  document.body.classList.toggle('stale', !artifacts);
  byId('vertex', HTMLElement).classList.toggle('unused', !reading.usesVertex);
  const supplied = `Not used: ${dialectName ?? 'the page'} supplies one`;
  byId('vertex-note', HTMLElement).textContent = reading.usesVertex ? '' : supplied;
  outputs.show(build);
  if (!artifacts) return;
  inputs = new Inputs({ ...build, artifacts }, settings, images);
  showInputs();
}

function rebuild(): void {
  const { sources } = currentWork();
  selectEntry(sources);
  void submit(sources);
}

function onEdit(): void {
  linkNotice.hidden = true;
  rebuild();
  saveToAddressSoon(currentWork());
}

async function openAddress(): Promise<void> {
  const work = await readAddress();
  settings = work.settings;
  linkNotice.hidden = !work.isDamaged;
  apiPicker.value = work.sources.api;
  for (const editor of editors) editor.open(work.sources[editor.stage]);
  rebuild();
}

async function loadAssistance(): Promise<void> {
  if (isAssisted) return;
  isAssisted = true;
  if (latest) void addLints(latest);
  const texts = editors.map(({ text }) => text);
  const { assistance, completeTypedWord } = await import('./editors/assistance');
  for (const [index, editor] of editors.entries()) {
    editor.extend(
      assistance(editor.stage, () => ({ sources: currentWork().sources, reading: latest?.reading ?? PLAIN })),
    );
    if (editor.text !== texts[index]) editor.run(completeTypedWord);
  }
}

for (const editor of editors)
  onClick(byId(`format-${editor.stage}`, HTMLButtonElement), async () => {
    const { text } = editor;
    const formatted = await compiler().format(text);
    if (formatted !== undefined && editor.text === text) editor.replace(formatted);
    return formatted === undefined ? 'It does not parse' : undefined;
  });
for (const type of ['focusin', 'pointerenter']) byId('sources', HTMLElement).addEventListener(type, loadAssistance);
byId('inputs', HTMLElement).addEventListener('input', () => {
  saveToAddressSoon(currentWork());
  refreshCpuPanels();
});
apiPicker.append(...Object.entries(RULE_NAMES).map(([api, name]) => new Option(name, api)));
apiPicker.onchange = onEdit;
copyOnClick(byId('share', HTMLButtonElement), async () => {
  await saveToAddress(currentWork());
  return location.href;
});
addEventListener('hashchange', openAddress);
void openAddress();
