/**
 * One gesture is one act. The second half of a double tap would press a control again, or press
 * whatever has taken its place, so it is dropped here for the whole page.
 */

const DOUBLE_TAP = { ms: 500, pixels: 24 };
const CONTROLS = "button, a, label, summary";
const FIELDS = "input[type=text], select";
/** Taps within such an element are meant, however quick. */
const QUICK = "[data-quick]";

interface Tap {
  press: PointerEvent;
  target: Element;
}

function isControl(target: Element): boolean {
  return target.matches("dialog") || (!!target.closest(CONTROLS) && !target.matches(FIELDS));
}

/** By time and place, because not every touch browser counts taps. A mouse's `count` is sure. */
function repeats(first: Tap, { press, target }: Tap, count: number): boolean {
  if (target.closest(QUICK)?.contains(first.target)) return false;
  if (press.pointerType === "mouse" && count > 1) return true;
  const control = target.closest(CONTROLS);
  const distance = Math.hypot(
    press.clientX - first.press.clientX,
    press.clientY - first.press.clientY,
  );
  const isNear = distance < DOUBLE_TAP.pixels || !!control?.contains(first.target);
  return isNear && press.timeStamp - first.press.timeStamp < DOUBLE_TAP.ms;
}

export function dropRepeats(): void {
  let last: Tap | undefined;
  let current: Tap | undefined;
  const isRepeat = ({ detail }: MouseEvent) => last && current && repeats(last, current, detail);
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ) => addEventListener(type, listener, { capture: true });
  const forget = () => {
    current = undefined;
  };

  on("pointerdown", (press) => {
    current = { press, target: press.target as Element };
  });
  on("pointercancel", forget);
  // It would move the focus, or open a list.
  on("mousedown", (event) => isRepeat(event) && event.preventDefault());
  on("click", (event) => {
    if (isRepeat(event)) {
      event.preventDefault();
      event.stopPropagation();
      last = current;
    } else if (current) last = isControl(current.target) ? current : undefined;
    forget();
  });
  on("keydown", (event) => {
    forget();
    // A key held down is one gesture too.
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}
