// How a page starts when it came from a server. The web edition has `site/start.ts` instead.
import { mount, type Component } from "svelte";

export const start = (App: Component) => void mount(App, { target: document.body });
