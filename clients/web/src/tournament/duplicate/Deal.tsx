export default function Deal(_: { round: number; deal: number }) {
  return null;
}
