import t from "#words/person/common";

/** For a page on an iPhone's home screen, whose storage is not Safari's. */
export default function HomeScreen() {
  return (
    <div class="panel stack">
      <h2>{t.before}</h2>
      <p>{t.fetch}</p>
    </div>
  );
}
