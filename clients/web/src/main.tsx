import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./App";
import { keepFocus } from "./focus";

const root = document.getElementById("app") as HTMLElement;
keepFocus(root);
render(<App />, root);
