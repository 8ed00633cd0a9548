export default function Print(_: { parts: string[] }) {
  return null;
}
