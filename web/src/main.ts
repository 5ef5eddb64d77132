import "@fontsource/alegreya-sans/latin-400.css";
import "@fontsource/alegreya-sans/latin-700.css";
import "@fontsource/alegreya/latin-400-italic.css";
import "@fontsource/alegreya/latin-700.css";
import "@fontsource/im-fell-english-sc/latin-400.css";
import { start } from "virtual:start";
import App from "./App.svelte";
import { chooseLanguage, t } from "./language/messages.svelte";
import "./styles/base.css";
import "./styles/controls.css";
import { reloadOnce } from "./wire/upgrade";

// The server gives a relative <base>, which must not move when a page changes its own address.
document.querySelector("base")!.href = document.baseURI;

// After an upgrade, the parts of the old client that had yet to be loaded are gone.
addEventListener("vite:preloadError", () => reloadOnce(import.meta.url));

void chooseLanguage(navigator.languages).then((language) => {
  document.documentElement.lang = language;
  document.title = t("common-title");
  start(App);
});
