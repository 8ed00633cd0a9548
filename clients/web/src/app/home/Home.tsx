import { useState } from "preact/hooks";
import { Link } from "../../browser/router";
import { GameChoice } from "../../features/lobby/GameChoice";
import { LevelChoice } from "../../features/lobby/LevelChoice";
import { type Opening, openTable } from "../../features/lobby/newTable";
import { PrivacyLink } from "../../features/privacy/PrivacyLink";
import { guidePath } from "../../games/guides";
import { strings } from "../../locales/language";
import type { Refused } from "../../session/http";
import { Why } from "../../session/refusals/Why";
import { isWithPeople, recentTables } from "../../session/visitedTables";
import { prefer, preferences } from "../../state/preferences";
import { CardFace } from "../../ui/art/Card";
import { Icon } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";
import { OwnName } from "../../ui/OwnName";
import { Page } from "../../ui/Page";
import { Join } from "./Join";
import { ListedTables } from "./ListedTables";
import { YourTables } from "./YourTables";
import "./home.css";

const HomeScreen = lazy(() => import("../../features/person/HomeScreen"), { prefetch: false });

const isOnHomeScreen = "standalone" in navigator && navigator.standalone === true;

const t = strings(
  {
    title: "Belote with friends",
    pitch: "One link, four seats, no account.",
    play: "Play now",
    playDetail: "with a computer partner",
    create: "Create a lobby",
    createDetail: "and send the link to friends",
    learn: { classic: "New to Belote?", contree: "New to Contrée?", coinche: "New to Coinche?" },
    auction: "Try a guided auction",
    lesson: "Play a guided hand",
    rules: "Read the rules",
    watch: "Watch four bots",
    club: "More than four?",
    clubDetail: "Draws and standings for a club or a family, online or with real cards.",
    organise: "Organise a tournament",
  },
  {
    title: "La belote entre amis",
    pitch: "Un lien, quatre places, sans inscription.",
    play: "Jouer maintenant",
    playDetail: "avec un robot pour partenaire",
    create: "Créer un salon",
    createDetail: "et envoyer le lien à des amis",
    learn: {
      classic: "Vous débutez ?",
      contree: "Vous débutez à la contrée ?",
      coinche: "Vous débutez à la coinche ?",
    },
    auction: "Apprendre à enchérir",
    lesson: "Jouer une donne guidée",
    rules: "Lire les règles",
    watch: "Regarder quatre robots",
    club: "Plus de quatre ?",
    clubDetail:
      "Tirages et classement pour un club ou une famille, en ligne ou avec de vraies cartes.",
    organise: "Organiser un concours",
  },
);

export function Home() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Refused | undefined>(undefined);
  const [isRegular] = useState(() => recentTables().some(isWithPeople));
  const { game } = preferences.value;

  function start(opening: Opening) {
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    openTable(opening).catch((refusal) => {
      setProblem(refusal);
      setBusy(false);
    });
  }

  return (
    <Page>
      {isRegular && <YourTables />}
      <div class="hero felt">
        <div class="hero-cards">
          {(["AS", "9H", "JH", "QH", "KH"] as const).map((card, place) => (
            <span key={card} style={{ "--turn": place - 2 }}>
              <CardFace card={card} />
            </span>
          ))}
        </div>
        <div class="stack">
          <div>
            <h1>{t.title}</h1>
            <p>{t.pitch}</p>
          </div>
          <GameChoice value={game} onChange={(game) => prefer({ game })} />
          <button
            type="button"
            class="button large primary"
            aria-disabled={busy}
            onClick={() => start("practice")}
          >
            {t.play} <small>{t.playDetail}</small>
          </button>
          <button
            type="button"
            class="button large"
            aria-disabled={busy}
            onClick={() => start("lobby")}
          >
            {t.create} <small>{t.createDetail}</small>
          </button>
          {problem && (
            <p class="warning" role="alert">
              <Why refusal={problem} />
            </p>
          )}
          <div class="hero-fields">
            <OwnName />
            <LevelChoice value={preferences.value.level} onChange={(level) => prefer({ level })} />
          </div>
        </div>
      </div>
      <div class="home-panels">
        {!isRegular && <YourTables />}
        <ListedTables />
        {isOnHomeScreen && recentTables().length === 0 && <HomeScreen />}
        <Join />
        <div class="panel stack">
          <h2>{t.club}</h2>
          <p class="muted">{t.clubDetail}</p>
          <Link href="/organise" class="button">
            <Icon name="people" /> {t.organise}
          </Link>
        </div>
        <div class="panel stack">
          <h2>{t.learn[game]}</h2>
          <div class="row">
            <Link href={guidePath("learn", game)} class="button small">
              <Icon name="hint" /> {game === "classic" ? t.lesson : t.auction}
            </Link>
            <Link href={guidePath("rules", game)} class="button small">
              <Icon name="book" /> {t.rules}
            </Link>
            <button type="button" class="button small" onClick={() => start("bots")}>
              <Icon name="bot" /> {t.watch}
            </button>
          </div>
        </div>
      </div>
      <PrivacyLink />
    </Page>
  );
}
