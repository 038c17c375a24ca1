import { render } from "preact";
import { loadGame, messageOf } from "./model/engine";
import { Workbench } from "./model/workbench";
import { App } from "./view/app";
import "./style/workbench.css";

try {
  const bench = new Workbench(await loadGame());
  document.title = `${bench.description.name} · Riffle workbench`;
  document.body.replaceChildren();
  render(<App bench={bench} />, document.body);
} catch (error) {
  document.querySelector("#splash")?.replaceChildren(`The game could not be loaded: ${messageOf(error)}`);
}
