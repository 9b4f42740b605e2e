// Discards the second press of a double tap, for the whole page. The first press often moves or
// replaces its control, or changes the state, so the second would activate something unintended.

/** Maximum time from the first release to the second press. Windows and macOS default to 500 ms. */
const DOUBLE_TAP_TIMEOUT_MS = 500;
const DOUBLE_TAP_RADIUS_PX = 24;

const CONTROL_SELECTOR = 'button, a[href], summary, [role=gridcell]';
/** Controls that players press several times in quick succession on purpose. */
const REPEATABLE_SELECTOR = '.tile, [role=gridcell], [data-repeatable]';

/** A press on a control, with the layout as it was before the press had any effect. */
interface Press {
  readonly event: PointerEvent;
  readonly control: Element;
  readonly bounds: DOMRect;
  readonly dialog: Element | null;
}

export function suppressDoubleTaps(): void {
  /** The last press that was not discarded, if it was on a control. */
  let lastPress: Press | null = null;
  let releaseTime = -Infinity;
  /** The pointer type of the press in progress, if that press is a repeat. */
  let repeatPointerType: string | null = null;

  function handlePointerDown(event: PointerEvent): void {
    const isRecent = event.timeStamp - releaseTime <= DOUBLE_TAP_TIMEOUT_MS;
    const isRepeat = isRecent && lastPress !== null && isUnintendedRepeat(lastPress, event);
    repeatPointerType = isRepeat ? event.pointerType : null;
    if (isRepeat) event.stopPropagation();
    else {
      lastPress = createPress(event);
      releaseTime = -Infinity;
    }
  }

  function handlePointerUp(event: PointerEvent): void {
    const isTap = lastPress !== null && isNearby(lastPress.event, event);
    if (isTap && repeatPointerType === null) releaseTime = event.timeStamp;
  }

  function handleMouseEvent(event: MouseEvent): void {
    // `detail` is the click count. It is 0 for a script's click, and unreliable for touch.
    const minClickCount = repeatPointerType === 'mouse' ? 2 : 1;
    if (repeatPointerType !== null && event.detail >= minClickCount) cancelEvent(event);
    if (event.type === 'click') repeatPointerType = null;
  }

  function handleKeyDown(event: KeyboardEvent): void {
    lastPress = null;
    // A held Enter clicks the focused control on every auto-repeat.
    const control = event.repeat && event.key === 'Enter' ? findControl(event) : null;
    if (control && !control.matches(REPEATABLE_SELECTOR)) event.preventDefault();
  }

  const options = { capture: true };
  addEventListener('pointerdown', handlePointerDown, options);
  addEventListener('pointerup', handlePointerUp, options);
  addEventListener('mousedown', handleMouseEvent, options);
  addEventListener('click', handleMouseEvent, options);
  addEventListener('keydown', handleKeyDown, options);
  // Pasting and dictation edit text without a key event.
  addEventListener('input', () => (lastPress = null), options);
}

function isUnintendedRepeat(first: Press, second: PointerEvent): boolean {
  if (!isNearby(first.event, second)) return false;
  if (findDialog(second) !== first.dialog) return true;
  const control = findControl(second);
  if ([first.control, control].every((one) => one?.matches(REPEATABLE_SELECTOR))) return false;
  // A press outside the bounds of a control that is still present was aimed at its neighbour.
  const { left, right, top, bottom } = first.bounds;
  const { clientX: x, clientY: y } = second;
  const isInside = x >= left && x <= right && y >= top && y <= bottom;
  return isInside || control === first.control || !first.control.isConnected;
}

function createPress(event: PointerEvent): Press | null {
  const control = findControl(event);
  if (!control) return null;
  return { event, control, bounds: control.getBoundingClientRect(), dialog: findDialog(event) };
}

/** An event whose target is a dialog element is on its backdrop, which acts as a Close button. */
function findControl({ target }: Event): Element | null {
  if (target instanceof HTMLDialogElement) return target;
  return target instanceof Element ? target.closest(CONTROL_SELECTOR) : null;
}

function findDialog({ target }: Event): Element | null {
  return target instanceof Element ? target.closest('dialog') : null;
}

function isNearby(a: PointerEvent, b: PointerEvent): boolean {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <= DOUBLE_TAP_RADIUS_PX;
}

function cancelEvent(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
