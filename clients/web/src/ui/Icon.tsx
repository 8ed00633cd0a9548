const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  chat: "M5 5h14a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1h-8l-4 4v-4H5a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1z",
  people:
    "M9 11a3.2 3.2 0 1 0 0-6.4A3.2 3.2 0 0 0 9 11zM3 19c0-7 12-7 12 0M16 5c3 1 3 5 0 6M18 14c2 1 3 3 3 5",
  sheet: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3",
  trick: "M4 8l8-2 3 13-8 2zM13 4l7 1.5-2 10",
  hint: "M9.5 20h5M9 16.5c0-3-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 4.5-3 7.5z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  code: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v3h4v3h-6M20 14h.1",
  check: "M5 13l4.5 4.5L19 7",
  send: "M4 12l16-8-5 16-3.5-6.5zM11.5 13.5L20 4",
  bot: "M5 8h14v11H5zM12 8V4M9 12.5v1.5M15 12.5v1.5M2 12v3M22 12v3",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zM12 6v14",
  link: "M10 14l4-4M9 10l-4 4a3.5 3.5 0 0 0 5 5l4-4M15 14l4-4a3.5 3.5 0 0 0-5-5l-4 4",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  turn: "M20 12a8 8 0 1 1-2.6-5.9M18 2.5V7h-4.5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
