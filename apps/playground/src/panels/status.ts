import { byId } from '../dom';

export function showStatus(text: string, className: 'error' | 'success'): void {
  Object.assign(byId('status', HTMLElement), { textContent: text, className });
}
