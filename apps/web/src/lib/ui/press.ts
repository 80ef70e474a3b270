import { on } from 'svelte/events';

/** A second press this soon after the first was aimed before the screen changed. */
const ECHO_MS = 600;
const SHIELD_PX = 48;

let last: {
  at: number;
  acted: boolean;
  point?: { x: number; y: number };
  control?: EventTarget | null;
} | null = null;

const shield = document.createElement('div');
let lowering: ReturnType<typeof setTimeout> | undefined;

const timeLeft = (): number => (last ? last.at + ECHO_MS - performance.now() : 0);

/**
 * Says that the press just made did something, so that its echo does nothing: for a moment, the spot that was
 * pressed takes no click or tap, whatever moves under it. Every other spot answers at once.
 */
export function guardPress(): void {
  if (!last || timeLeft() <= 0) return;
  last.acted = true;
  if (!last.point) return;
  Object.assign(shield.style, {
    position: 'fixed',
    zIndex: '2147483647',
    left: `${last.point.x - SHIELD_PX / 2}px`,
    top: `${last.point.y - SHIELD_PX / 2}px`,
    width: `${SHIELD_PX}px`,
    height: `${SHIELD_PX}px`,
    // An open dialog turns the pointer off for the rest of the page.
    pointerEvents: 'auto',
    touchAction: 'manipulation',
  });
  document.body.append(shield);
  clearTimeout(lowering);
  lowering = setTimeout(() => shield.remove(), timeLeft());
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onpointer(event: MouseEvent): void {
  // Swallowed whole, or it would move the focus, or close a dialog as a press outside it.
  if (event.target === shield) return swallow(event);
  if (event.type === 'click' && event.detail > 0)
    last = { at: performance.now(), acted: false, point: { x: event.clientX, y: event.clientY } };
}

function onkeydown(event: KeyboardEvent): void {
  const { key, repeat, target } = event;
  const onButton = target instanceof HTMLButtonElement;
  const presses = key === 'Enter' ? !(target instanceof HTMLTextAreaElement) : key === ' ' && onButton;
  if (!presses) last = null;
  else if (repeat || (onButton && last?.acted && last.control === target && timeLeft() > 0)) swallow(event);
  else last = { at: performance.now(), acted: false, control: target };
}

for (const type of ['pointerdown', 'mousedown', 'click'] as const)
  on(window, type, onpointer, { capture: true });
on(window, 'keydown', onkeydown, { capture: true });
