let touching = false;

const release = () => {
  touching = false;
};

addEventListener(
  "pointerdown",
  ({ pointerType }) => {
    touching = pointerType !== "mouse";
  },
  { capture: true },
);
addEventListener("keydown", release, { capture: true });
addEventListener("click", release);

/** Whether the click being handled came from a finger or a pen, which stray more than a mouse. */
export const isByTouch = () => touching;
