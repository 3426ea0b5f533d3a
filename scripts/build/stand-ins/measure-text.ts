import stringWidth from './string-width.js';

/** Ink's own keeps every text that it has ever measured, so a long game would grow without end. */
export default function measureText(text: string): { width: number; height: number } {
  const lines = text === '' ? [] : text.split('\n');
  return { width: Math.max(0, ...lines.map(stringWidth)), height: lines.length };
}
